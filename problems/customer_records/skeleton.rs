/// A record is a name followed by contacts. Records that share a contact are of one customer.
/// Returns one record for each customer: the name, and then all their contacts in ascending order.
pub fn customers(records: &[Vec<String>]) -> Vec<Vec<String>> {
    todo!("find the customers of {records:?}")
}
