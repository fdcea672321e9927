type Offer = (String, String, f64);
type Question = (String, String);

/// Rates travel as bits, so that a NaN gets to the judge too.
pub fn call((offers, questions): (Vec<Offer>, Vec<Question>)) -> Vec<Option<u64>> {
    let barter_rates: fn(&[Offer], &[Question]) -> Vec<Option<f64>> = super::barter_rates;
    barter_rates(&offers, &questions).into_iter().map(|rate| rate.map(f64::to_bits)).collect()
}
