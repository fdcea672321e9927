pub fn call((n, flights, src, dst, k): (i32, Vec<Vec<i32>>, i32, i32, i32)) -> i32 {
    let find_cheapest_price: fn(i32, Vec<Vec<i32>>, i32, i32, i32) -> i32 =
        super::Solution::find_cheapest_price;
    find_cheapest_price(n, flights, src, dst, k)
}
