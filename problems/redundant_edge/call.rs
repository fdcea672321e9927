pub fn call(edges: Vec<Vec<i32>>) -> Vec<i32> {
    let find_redundant_connection: fn(Vec<Vec<i32>>) -> Vec<i32> =
        super::Solution::find_redundant_connection;
    find_redundant_connection(edges)
}
