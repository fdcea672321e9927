pub fn call((times, n, k): (Vec<Vec<i32>>, i32, i32)) -> i32 {
    let network_delay_time: fn(Vec<Vec<i32>>, i32, i32) -> i32 =
        super::Solution::network_delay_time;
    network_delay_time(times, n, k)
}
