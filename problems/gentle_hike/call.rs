pub fn call(altitudes: Vec<Vec<u32>>) -> u32 {
    let easiest_walk: fn(&[Vec<u32>]) -> u32 = super::easiest_walk;
    easiest_walk(&altitudes)
}
