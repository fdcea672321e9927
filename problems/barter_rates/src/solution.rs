/// An offer `(a, b, rate)` says that one `a` is worth `rate` of `b`. For each question `(a, b)`,
/// returns how many `b` one `a` is worth, or `None` if the offers do not say.
pub fn barter_rates(
    offers: &[(String, String, f64)],
    questions: &[(String, String)],
) -> Vec<Option<f64>> {
    todo!("answer {questions:?} from {offers:?}")
}
