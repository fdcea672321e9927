pub fn call(records: Vec<Vec<String>>) -> Vec<Vec<String>> {
    let customers: fn(&[Vec<String>]) -> Vec<Vec<String>> = super::customers;
    customers(&records)
}
