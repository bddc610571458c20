//! A chart's shapes. Places are percentages, so that it fills any width and its text stays the reader's size.

use std::ops::Range;

/// Keeps a dot at either extreme inside the chart.
const MARGIN: f64 = 6.0;

#[derive(Default)]
pub struct Chart {
    pub title: String,
    /// The figures at its top and bottom.
    pub scale: [f64; 2],
    pub bars: Vec<Bar>,
    pub lines: Vec<Vec<Point>>,
    /// The same figures as a table: when, and what.
    pub rows: Vec<(String, String)>,
}

pub struct Bar {
    pub class: &'static str,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Chart {
    /// One stack of bars for each day, each with its class and size, from the bottom up.
    pub fn stacked(title: String, days: &[Vec<(&'static str, f64)>]) -> Self {
        let top = days.iter().map(|stack| stack.iter().map(|(_, size)| size).sum()).fold(1.0, f64::max).ceil();
        let (step, mut bars) = (100.0 / days.len() as f64, Vec::new());
        for (day, stack) in days.iter().enumerate() {
            let mut y = 100.0;
            for &(class, size) in stack.iter().filter(|(_, size)| *size > 0.0) {
                let (x, height) = ((day as f64 + 0.15) * step, size / top * 100.0);
                y -= height;
                bars.push(Bar {
                    class,
                    x: rounded(x),
                    y: rounded(y),
                    width: rounded(step * 0.7),
                    height: rounded(height),
                });
            }
        }
        Self { title, scale: [top, 0.0], bars, ..Self::default() }
    }

    /// Each line is values at so many days from the start. With no `range`, the scale fits them.
    pub fn dotted(title: String, days: usize, lines: &[Vec<(f64, f64)>], range: Option<Range<f64>>) -> Self {
        let values = || lines.iter().flatten().map(|(_, value)| *value);
        let fitted =
            || (values().fold(f64::MAX, f64::min) - 1.0).floor()..(values().fold(f64::MIN, f64::max) + 1.0).ceil();
        let Range { start: bottom, end: top } = range.unwrap_or_else(fitted);
        let point = |&(day, value): &(f64, f64)| Point {
            x: rounded(day / days as f64 * 100.0),
            y: rounded(MARGIN + (top - value) / (top - bottom) * (100.0 - 2.0 * MARGIN)),
        };
        let lines = lines.iter().map(|line| line.iter().map(point).collect()).collect();
        Self { title, scale: [top, bottom], lines, ..Self::default() }
    }
}

fn rounded(percent: f64) -> f64 {
    (percent * 10.0).round() / 10.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bars_stack_up_to_the_fullest_day() {
        let chart = Chart::stacked(String::new(), &[vec![("a", 3.0), ("b", 1.0)], vec![("a", 0.0), ("b", 2.0)]]);
        let bars: Vec<_> = chart.bars.iter().map(|bar| (bar.class, bar.x, bar.y, bar.height)).collect();
        assert_eq!(bars, [("a", 7.5, 25.0, 75.0), ("b", 7.5, 0.0, 25.0), ("b", 57.5, 50.0, 50.0)]);
    }

    #[test]
    fn a_single_reading_sits_in_the_middle() {
        let chart = Chart::dotted(String::new(), 4, &[vec![(1.0, 70.0)]], None);
        assert_eq!((chart.scale, &chart.lines[0][..]), ([71.0, 69.0], &[Point { x: 25.0, y: 50.0 }][..]));
    }
}
