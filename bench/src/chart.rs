//! The kernels' ratios as bars, in SVG.

const LEFT: f64 = 100.0;
/// Pixels for a ratio of 1.
const UNIT: f64 = 360.0;
const ROW: usize = 30;
const TOP: usize = 56;
const SERIES: [(&str, &str); 2] = [("with checks", "#2a6fb0"), ("without", "#e39a3b")];

pub fn draw(device: &str, rows: &[(&str, [f64; 2])]) -> String {
    let longest = rows.iter().flat_map(|row| row.1).fold(1.25, f64::max);
    let (width, bottom) = (LEFT + UNIT * longest + 50.0, TOP + ROW * rows.len());
    let device = device.replace('&', "&amp;").replace('<', "&lt;");
    let mut shapes = vec![
        r#"<rect width="100%" height="100%" fill="white"/>"#.to_owned(),
        format!(r#"<text x="10" y="20">Rust's time over GLSL's, on {device}</text>"#),
    ];
    for (n, (label, colour)) in SERIES.into_iter().enumerate() {
        let x = LEFT + 110.0 * n as f64;
        shapes.push(format!(r#"<rect x="{x}" y="32" width="11" height="11" fill="{colour}"/>"#));
        shapes.push(format!(r#"<text x="{}" y="42">{label}</text>"#, x + 16.0));
        for (row, (_, ratios)) in rows.iter().enumerate() {
            let (y, ratio) = (TOP + ROW * row + 12 * n, ratios[n]);
            let (length, x) = (UNIT * ratio, width - 40.0);
            shapes.push(format!(
                r#"<rect x="{LEFT}" y="{y}" width="{length:.0}" height="11" fill="{colour}"/>"#
            ));
            shapes.push(format!(r#"<text x="{x:.0}" y="{}">{ratio:.2}</text>"#, y + 10));
        }
    }
    for (row, (name, _)) in rows.iter().enumerate() {
        shapes.push(format!(r#"<text x="10" y="{}">{name}</text>"#, TOP + ROW * row + 16));
    }
    let level = LEFT + UNIT;
    shapes.push(format!(r#"<path d="M{level} 48V{bottom}" stroke="black"/>"#));
    shapes.push(format!(r#"<text x="{level}" y="42" text-anchor="middle">GLSL</text>"#));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}\" height=\"{}\" \
         font-family=\"sans-serif\" font-size=\"12\">\n{}\n</svg>\n",
        bottom + 6,
        shapes.join("\n")
    )
}
