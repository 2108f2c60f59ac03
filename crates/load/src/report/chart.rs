//! A line chart over the seconds of a run, as SVG.

const WIDTH: f64 = 880.0;
const HEIGHT: f64 = 200.0;
const LEFT: f64 = 56.0;
const MARGIN: f64 = 12.0;
const BOTTOM: f64 = 28.0;

/// Each series has a name and a value for each second. The first `ramp` seconds are shaded.
pub(super) fn chart(title: &str, series: &[(&str, Vec<f64>)], ramp: usize) -> String {
    let seconds = series.first().map_or(0, |(_, values)| values.len()).max(1) as f64;
    let highest = series.iter().flat_map(|(_, values)| values).copied().fold(1.0, f64::max);
    let step = round_step(highest / 4.0);
    let top = (highest / step).ceil() * step;
    let x = |second: f64| LEFT + (WIDTH - LEFT - MARGIN) * second / seconds;
    let y = |value: f64| HEIGHT - BOTTOM - (HEIGHT - BOTTOM - MARGIN) * value / top;

    let (shaded, tall) = (x((ramp as f64).min(seconds)) - LEFT, y(0.0) - MARGIN);
    let mut parts =
        vec![format!(r#"<rect x="{LEFT}" y="{MARGIN}" width="{shaded:.1}" height="{tall}"/>"#)];
    parts.extend(ticks(top, step).map(|value| {
        let (y, right, label) = (y(value), x(seconds), LEFT - 8.0);
        format!(r#"<path d="M{LEFT} {y:.1}H{right}"/><text x="{label}" y="{y:.1}" dy="4" text-anchor="end">{value}</text>"#)
    }));
    parts.extend(ticks(seconds, round_step(seconds / 10.0)).map(|second| {
        let (x, y) = (x(second), HEIGHT - 8.0);
        format!(r#"<text x="{x:.1}" y="{y}" text-anchor="middle">{second} s</text>"#)
    }));
    let mut legend = Vec::new();
    for (index, (name, values)) in series.iter().enumerate() {
        let point = |(second, &value): (usize, &f64)| {
            format!("{:.1},{:.1}", x(second as f64 + 0.5), y(value))
        };
        let points: Vec<_> = values.iter().enumerate().map(point).collect();
        parts.push(format!(r#"<polyline class="s{index}" points="{}"/>"#, points.join(" ")));
        legend.push(format!(r#"<span class="s{index}">{name}</span>"#));
    }
    let (legend, parts) = (legend.concat(), parts.concat());
    format!(
        r#"<h2>{title}{legend}</h2><svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{title}">{parts}</svg>"#
    )
}

/// The least of 1, 2, 5, 10, 20 and so on that is no smaller.
fn round_step(rough: f64) -> f64 {
    let power = 10_f64.powf(rough.max(1.0).log10().floor());
    [1.0, 2.0, 5.0]
        .map(|digit| digit * power)
        .into_iter()
        .find(|&step| step >= rough)
        .unwrap_or(10.0 * power)
}

fn ticks(top: f64, step: f64) -> impl Iterator<Item = f64> {
    (0..=(top / step) as u32).map(move |index| f64::from(index) * step)
}
