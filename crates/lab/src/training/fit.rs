//! Logistic regression of the weights on the samples, by stochastic gradient descent.

use damka_rules::fast::Bits;
use damka_search::{
    PER_LOGIT, Weights,
    evaluation::{Layout, OPENING, WEIGHT_PARTS, WHOLE_SCALE},
    logistic,
};
use rand::{rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::sample::Sample;

/// A weight that is seen `n` times learns at this over the root of `n`, but never above the cap.
const RATE: f32 = 3.0;
const MAX_RATE: f32 = 0.1;

/// The rate in each pass over the samples.
const RATE_FACTORS: [f32; 3] = [1.0, 0.25, 0.0625];

/// How hard each part of a weight is drawn to its prior. What the move adds is the less certain.
const REGULARISATION: Vector = [6.0, 6.0, 25.0, 25.0];

/// No class of material is such a draw that its lead is of no use in choosing a move.
const SCALES: (f32, f32) = (-0.9, 1.0);

type Vector = [f32; 4];

/// One weight, in log-odds.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Parameter {
    value: Vector,
    /// What it is drawn back to, so that a weight seen rarely isn't fitted to chance.
    prior: Vector,
    /// The share of its distance from the prior that it keeps at each visit.
    keep: Vector,
    rate: f32,
    /// How many samples use it, each counted by the square of how often.
    count: f32,
    is_scale: bool,
}

/// The weights that one sample uses, each with how often.
#[derive(Default)]
struct Terms {
    /// The mover's, and then the other side's.
    sides: [Vec<(u32, f32)>; 2],
    phase: f32,
    scale: Option<usize>,
}

impl Terms {
    fn load(&mut self, layout: &Layout, sample: &Sample) {
        let position = sample.position();
        let (accumulator, mover) = (layout.accumulator(&position), position.turn());
        self.phase = layout.phase(&accumulator) as f32 / OPENING as f32;
        self.scale = layout.scale(&accumulator, mover);
        for (at, side) in [mover, mover.opponent()].into_iter().enumerate() {
            let (terms, piece_count) = (&mut self.sides[at], accumulator.piece_count(side));
            terms.clear();
            terms.push((Layout::MAN as u32, piece_count.men as f32));
            terms.push((Layout::KING as u32, piece_count.kings as f32));
            let mut once = |index: usize| terms.push((index as u32, 1.0));
            (position.side(side) & position.men())
                .squares()
                .for_each(|at| once(layout.man_square(side, at)));
            layout.features(&position, &accumulator, side, sample.steps[at].into(), once);
        }
    }

    /// By how much each part of a weight counts, for each side.
    fn factors(&self) -> [Vector; 2] {
        let (opening, ending) = (self.phase, 1.0 - self.phase);
        [[opening, ending, opening, ending], [-opening, -ending, opening, ending]]
    }
}

/// An evaluation that can learn.
pub(super) struct Model {
    layout: Layout,
    parameters: Vec<Parameter>,
    terms: Terms,
    weights: Weights,
}

impl Model {
    pub(super) fn new(weights: &Weights, prior: &Weights) -> Model {
        let layout = Layout::new(weights.variant());
        let parameter = |index: usize| {
            let is_scale = layout.is_scale(index);
            let real = |weights: &Weights| {
                weights.values()[index].map(|part| f32::from(part) / unit(is_scale))
            };
            Parameter {
                value: real(weights),
                prior: real(prior),
                keep: [1.0; 4],
                is_scale,
                ..Parameter::default()
            }
        };
        let parameters = (0..weights.values().len()).map(parameter).collect();
        Model { layout, parameters, terms: Terms::default(), weights: weights.clone() }
    }

    pub(super) fn into_weights(mut self) -> Weights {
        for (weight, Parameter { value, is_scale, .. }) in
            self.weights.values_mut().iter_mut().zip(self.parameters)
        {
            *weight = value.map(|part| (part * unit(is_scale)).round() as i16);
        }
        self.weights
    }

    /// The mean squared error of the expected results.
    pub(super) fn error(&mut self, samples: &[Sample]) -> f64 {
        let errors = samples.iter().map(|sample| logistic(self.logit(sample)) - sample.target());
        errors.map(|error| f64::from(error * error)).sum::<f64>() / samples.len().max(1) as f64
    }

    pub(super) fn logit(&mut self, sample: &Sample) -> f32 {
        let (sum, scale) = self.predict(sample);
        sum * scale
    }

    pub(super) fn fit(&mut self, samples: &mut [Sample], random: &mut Xoshiro256PlusPlus) {
        self.count(samples);
        for factor in RATE_FACTORS {
            for parameter in self.parameters.iter_mut().filter(|parameter| parameter.count > 0.0) {
                parameter.rate =
                    (factor * RATE / parameter.count.sqrt()).min(MAX_RATE * factor.sqrt());
                parameter.keep = REGULARISATION
                    .map(|pull| 1.0 / (1.0 + parameter.rate * pull / parameter.count));
            }
            samples.shuffle(random);
            samples.iter().for_each(|sample| self.learn(sample));
        }
    }

    fn count(&mut self, samples: &[Sample]) {
        let mut counts = vec![0.0f64; self.parameters.len()];
        for sample in samples {
            self.terms.load(&self.layout, sample);
            let scale = self.terms.scale.map(|index| (index as u32, 1.0));
            for &(index, times) in self.terms.sides.iter().flatten().chain(&scale) {
                counts[index as usize] += f64::from(times * times);
            }
        }
        for (parameter, count) in self.parameters.iter_mut().zip(counts) {
            parameter.count = count as f32;
        }
    }

    /// The sum of a sample's weights, and its scale.
    fn predict(&mut self, sample: &Sample) -> (f32, f32) {
        self.terms.load(&self.layout, sample);
        let mut total = 0.0;
        for (terms, factors) in self.terms.sides.iter().zip(self.terms.factors()) {
            let mut sum = Vector::default();
            for &(index, times) in terms {
                let value = self.parameters[index as usize].value;
                sum = std::array::from_fn(|at| sum[at] + times * value[at]);
            }
            total += sum.iter().zip(factors).map(|(part, factor)| part * factor).sum::<f32>();
        }
        (total, 1.0 + self.terms.scale.map_or(0.0, |index| self.parameters[index].value[0]))
    }

    fn learn(&mut self, sample: &Sample) {
        let (sum, scale) = self.predict(sample);
        let error = logistic(sum * scale) - sample.target();
        for (terms, factors) in self.terms.sides.iter().zip(self.terms.factors()) {
            let gradient = factors.map(|factor| factor * error * scale);
            for &(index, times) in terms {
                self.parameters[index as usize].descend(gradient, times);
            }
        }
        if let Some(index) = self.terms.scale {
            let parameter = &mut self.parameters[index];
            parameter.descend([(error * sum).clamp(-1.0, 1.0), 0.0, 0.0, 0.0], 1.0);
            parameter.value[0] = parameter.value[0].clamp(SCALES.0, SCALES.1);
        }
    }
}

impl Parameter {
    #[inline(always)]
    fn descend(&mut self, gradient: Vector, times: f32) {
        let step = self.rate * times;
        self.value = std::array::from_fn(|at| {
            self.prior[at] + (self.value[at] - step * gradient[at] - self.prior[at]) * self.keep[at]
        });
    }
}

/// What a stored weight of one stands for.
fn unit(is_scale: bool) -> f32 {
    if is_scale { WHOLE_SCALE as f32 } else { PER_LOGIT * WEIGHT_PARTS as f32 }
}
