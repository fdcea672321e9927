pub fn call(cabled: Vec<Vec<bool>>) -> usize {
    let count_networks: fn(&[Vec<bool>]) -> usize = super::count_networks;
    count_networks(&cabled)
}
