//! Training the network by Adam, on one thread, so that a seed gives the same weights.

use std::array;

use bytemuck::{Zeroable, cast};
use crosier::internal::human::model::{Row, WIDTH};
use fastrand::Rng;
use wide::f32x16;

use super::examples::Example;
use super::student::{Floats, HIDDEN, INPUTS, ROWS_PER_ANCHOR, Student, lanes};
use crate::progress;
use crate::train::adam::{Parameters, Rate, start_correction};

const BATCH: usize = 512;
/// The learning rate, which falls from this to zero.
const RATE: Rate = Rate { step: 0.2, decay: 0.001, size_penalty: 1e-4, damping: 0.0 };
/// For the last part of the run the weights are rounded, as the file has them.
const ROUNDED_SHARE: f32 = 0.3;

type Weights = [Parameters; WIDTH / 16];

pub fn train(
    training_set: &[Example],
    validation_set: &[Example],
    epochs: usize,
    seed: u64,
) -> Vec<Row> {
    let mut random = Rng::with_seed(seed);
    let mut parameters = initial(training_set[0].inputs.row_count.into(), &mut random);
    let mut student = Student::new(parameters.len());
    let mut order: Vec<_> = training_set.iter().collect();
    let steps = (epochs * training_set.len().div_ceil(BATCH)) as u64;
    let bar = progress::bar("batches", 0, steps);
    for epoch in 1..=epochs {
        random.shuffle(&mut order);
        for batch in order.chunks(BATCH) {
            let left = 1.0 - bar.position() as f32 / steps as f32;
            show(&parameters, left < ROUNDED_SHARE, &mut student);
            for example in batch {
                student.learn(example, &mut random);
            }
            let rate = Rate { step: RATE.step * left * start_correction(bar.position()), ..RATE };
            let gradients = student.gradients.as_flattened_mut();
            for (parameters, gradient) in parameters.as_flattened_mut().iter_mut().zip(gradients) {
                parameters.descend(std::mem::take(gradient), rate, f32x16::ZERO);
            }
            bar.inc(1);
        }
        progress::log(
            &bar,
            &format!("epoch {epoch}: {}", describe_fit(&mut student, validation_set)),
        );
    }
    show(&parameters, true, &mut student);
    student.weights.iter().map(|row| lanes(row).map(|weight| weight as i8)).collect()
}

/// All anchors begin alike, so that a neuron means the same at each rating.
fn initial(inputs: usize, random: &mut Rng) -> Vec<Weights> {
    let mut up_to = |size: f32| -> Floats {
        cast(array::from_fn::<_, WIDTH, _>(|_| size * (2.0 * random.f32() - 1.0)))
    };
    let anchor = [Floats::zeroed(), Floats::zeroed(), up_to(24.0)];
    let row = |row| match row {
        ..HIDDEN => anchor[row % ROWS_PER_ANCHOR],
        HIDDEN..INPUTS => up_to(16.0),
        _ => up_to(2.0),
    };
    (0..INPUTS + inputs).map(row).map(|row| row.map(Parameters::new)).collect()
}

fn show(parameters: &[Weights], is_rounded: bool, student: &mut Student) {
    for (weights, parameters) in student.weights.iter_mut().zip(parameters) {
        *weights = parameters
            .each_ref()
            .map(|one| if is_rounded { one.values.round() } else { one.values });
    }
    student.transpose();
}

fn describe_fit(student: &mut Student, examples: &[Example]) -> String {
    let (mut loss, mut hits) = (0.0, 0);
    for example in examples {
        let chances = student.predict(example);
        loss -= f64::from(chances[example.played].ln());
        hits += usize::from(chances.iter().all(|&chance| chance <= chances[example.played]));
    }
    let count = examples.len() as f64;
    format!("cross-entropy {:.4}, likeliest move {:.2}%", loss / count, 100.0 * hits as f64 / count)
}

#[cfg(test)]
mod tests {
    use crosier::internal::human::Model;

    use super::*;
    use crate::people::{examples, games, student};

    #[test]
    fn the_engine_plays_the_moves_that_each_rating_was_taught() {
        let game = |elo, moves| {
            format!("[Event \"?\"]\n[WhiteElo \"{elo}\"]\n[BlackElo \"{elo}\"]\n\n{moves} *\n")
        };
        let file =
            game(800, "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7#") + &game(2300, "d4 Nf6 c4 e6 Nc3 Bb4 e3 O-O");
        let (games, cache) =
            (games::read(file.as_bytes(), 1).unwrap(), tempfile::tempdir().unwrap());
        let training_set = examples::extract(&[&games[0], &games[1]], cache.path(), 1).unwrap();
        let rows = train(&training_set, &training_set, 300, 1);
        assert_eq!(rows, train(&training_set, &training_set, 300, 1));
        let (anchors, hidden, inputs) = student::layers(&rows);
        let file =
            Model { first_moves: &Zeroable::zeroed(), anchors: &anchors, hidden, inputs }.to_file();
        assert_eq!(training_set.len(), 15);
        for Example { inputs, elo, played } in training_set {
            let logits = Model::from_file(&file).unwrap().policy_logits(&inputs, elo);
            assert_eq!(logits.iter().filter(|&&logit| logit >= logits[played]).count(), 1);
        }
    }
}
