type Pair = (usize, usize);

pub fn call((guests, feuds): (usize, Vec<Pair>)) -> bool {
    let can_seat: fn(usize, &[Pair]) -> bool = super::can_seat;
    can_seat(guests, &feuds)
}
