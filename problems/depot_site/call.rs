type Pair = (usize, usize);

pub fn call((villages, roads): (usize, Vec<Pair>)) -> Vec<usize> {
    let depot_sites: fn(usize, &[Pair]) -> Vec<usize> = super::depot_sites;
    depot_sites(villages, &roads)
}
