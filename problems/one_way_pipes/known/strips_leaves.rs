// expect: pass
//! Takes off tanks that have one pipe left, until only the drain remains.

pub fn valves_to_turn(tanks: usize, pipes: &[(usize, usize)], drain: usize) -> usize {
    let (mut left, mut sum) = (vec![0; tanks], vec![0; tanks]);
    for (index, &(a, b)) in pipes.iter().enumerate() {
        for tank in [a, b] {
            left[tank] += 1;
            sum[tank] += index;
        }
    }
    let mut turned = 0;
    for mut tank in 0..tanks {
        while tank != drain && left[tank] == 1 {
            let index = sum[tank];
            let (a, b) = pipes[index];
            turned += usize::from(b == tank);
            left[tank] = 0;
            tank = a + b - tank;
            left[tank] -= 1;
            sum[tank] -= index;
        }
    }
    turned
}
