//! Blocks and frames as HTML. All text goes through `escape`.

use super::{escape, style};
use crate::render::frame::model::Comparison;
use crate::render::{
    Axis, Block, CodeLine, Frame, Line, Link, Plot, Role, Shade, Span, Table, WordTable, figures, palette,
};
use crate::text::Lang;

/// HTML being written. A slot is an element whose content the script swaps.
pub(super) struct Html {
    pub out: String,
    pub lang: Lang,
    /// `Some` while slots are being marked; it collects their contents.
    pub slots: Option<Vec<String>>,
}

pub(super) fn line(line: &Line) -> String {
    let mut html = String::new();
    for span in &line.0 {
        let text = escape(span.text());
        let inner = match style::class(span.role) {
            _ if let Some(Link::Web(address)) = span.link.as_deref() => {
                format!("<a href=\"{}\" rel=\"noreferrer\">{text}</a>", escape(address))
            }
            Some(class) if matches!(span.role, Role::Code | Role::Var(_) | Role::Shade(_)) => {
                format!("<code class=\"{class}\">{text}</code>")
            }
            Some(class) => format!("<span class=\"{class}\">{text}</span>"),
            None => text.into(),
        };
        html += &if span.strong { format!("<b>{inner}</b>") } else { inner };
    }
    html
}

impl Html {
    pub fn new(lang: Lang) -> Self {
        Self { out: String::new(), lang, slots: None }
    }

    pub fn with_slots(lang: Lang) -> Self {
        Self { slots: Some(Vec::new()), ..Self::new(lang) }
    }

    /// `attributes` and `content` are HTML already.
    pub fn slot(&mut self, tag: &str, attributes: &str, content: String) {
        let mark = if self.slots.is_some() { " data-slot" } else { "" };
        self.out.extend(["<", tag, attributes, mark, ">", &content, "</", tag, ">\n"]);
        if let Some(slots) = &mut self.slots {
            slots.push(content);
        }
    }

    pub fn blocks(&mut self, blocks: &[Block]) {
        for run in blocks.chunk_by(Block::shares_list_with) {
            let is_list = matches!(run[0], Block::Item { .. });
            self.out += if is_list { "<ul role=\"list\">\n" } else { "" };
            run.iter().for_each(|block| self.block(block));
            self.out += if is_list { "</ul>\n" } else { "" };
        }
    }

    fn block(&mut self, block: &Block) {
        match block {
            Block::Heading { level, text } => self.slot(&format!("h{level}"), "", line(text)),
            Block::Paragraph(text) => self.slot("p", "", line(text)),
            Block::Item { depth, marker, text } => {
                let marker = escape(if marker == "-" { "•" } else { marker });
                self.slot(
                    "li",
                    &format!(" style=\"--depth:{depth}\""),
                    format!("<span>{marker}</span><span>{}</span>", line(text)),
                );
            }
            Block::Table(table) => self.table(table),
            Block::Code(lines) => self.code(lines),
            Block::WordTable(sheet) => self.sheet(sheet),
            Block::Frame(frame) => self.frame(frame),
            Block::Plot(plot) => self.plot(plot),
            Block::Hidden { label, blocks } => {
                self.out += &format!("<details><summary>{}</summary>\n", line(label));
                self.blocks(blocks);
                self.out += "</details>\n";
            }
            Block::Beside(columns) => {
                self.out += "<div class=\"beside\">\n";
                for column in columns {
                    self.out += "<div>";
                    self.blocks(column);
                    self.out += "</div>\n";
                }
                self.out += "</div>\n";
            }
        }
    }

    pub fn frame(&mut self, frame: &Frame) {
        self.out += "<div class=\"frame\">\n";
        let counts = frame.counts.iter().map(|count| count.line());
        self.slot("p", " class=\"status\"", line(&Line::join([frame.title.clone()].into_iter().chain(counts), "  ")));
        let stages = frame.stages.iter().map(|stage| stage.span().into());
        self.slot("p", " class=\"status\"", line(&Line::join(stages, " › ")));
        self.slot("p", " class=\"status\"", line(&Line::join(frame.variables.iter().map(|name| name.line()), " ")));
        let link = |pair: Comparison| {
            format!("<i data-from={} data-to={} data-equal={}></i>", pair.current, pair.other, pair.equal)
        };
        self.slot("span", " hidden", frame.comparison.map(link).unwrap_or_default());
        self.slot("p", " class=\"sentence\" aria-live=\"polite\"", line(&frame.sentence));
        self.out += "<div class=\"panels\">\n<div class=\"board\">";
        self.table(&frame.board);
        self.out += "</div>\n<div class=\"listing\">";
        self.code(&frame.code);
        self.out += "</div>\n<div class=\"close-up\">";
        self.table(&frame.close_up);
        self.out += "</div>\n<div class=\"values\">";
        self.slot("p", " class=\"worked\"", frame.worked.iter().map(line).collect::<Vec<_>>().join("<br>"));
        self.slot("p", " class=\"status\"", line(&frame.calls.line(80)));
        self.out += "</div>\n</div>\n";
        let (strip, values) = (&frame.strip, || frame.strip.values.iter());
        self.sheet(&WordTable {
            head: [Line::plain(strip.heads[0].clone())]
                .into_iter()
                .chain(values().map(|value| value.span().into()))
                .collect(),
            rows: vec![
                [Line::plain(strip.heads[1].clone())]
                    .into_iter()
                    .chain(values().map(|value| value.note_span().into()))
                    .collect(),
            ],
        });
        self.slot("p", " class=\"legend\"", line(&Line::join(frame.legend.iter().map(|key| key.line()), "  ")));
        frame.plot.iter().for_each(|plot| self.plot(plot));
        self.out += "</div>\n";
    }

    /// The outline is the same at every step, so only the pointer is a slot.
    fn plot(&mut self, plot: &Plot) {
        let points = plot.samples.iter().map(|&sample| plot.point(sample));
        let outline: String = points.map(|(across, up)| format!(" {across:.4},{:.3}", 1.0 - up)).collect();
        self.out += &format!(
            "<figure class=\"plot\">{} 0–{}<svg viewBox=\"0 0 1 1\" preserveAspectRatio=\"none\" role=\"img\" aria-label=\"{}\">\
             <polygon points=\"0,1{outline} 1,1\"/>",
            plot.depth_name,
            plot.deepest(),
            self.lang.plot_caption()
        );
        let pointer = |across: f64| format!("<line x1=\"{across:.3}\" x2=\"{across:.3}\" y1=\"0\" y2=\"1\"/>");
        self.slot("g", "", plot.present.map(|sample| pointer(plot.point(sample).0)).unwrap_or_default());
        self.out += &format!("</svg><figcaption>{}</figcaption></figure>\n", plot.extent);
    }

    fn code(&mut self, lines: &[CodeLine]) {
        let one = |code: &CodeLine| {
            let number =
                code.number.map(|number| format!("<span class=\"faint\">{number:>3} </span>")).unwrap_or_default();
            let text = line(&code.text);
            if code.running {
                format!("<mark>&gt; {number}{text}</mark>")
            } else {
                format!("<span>  {number}{text}</span>")
            }
        };
        self.slot("pre", " tabindex=\"0\"", lines.iter().map(one).collect());
    }

    fn sheet(&mut self, sheet: &WordTable) {
        let row = |cells: &[Line], open: &str, close: &str| {
            cells.iter().map(|cell| format!("{open}{}{close}", line(cell))).collect()
        };
        self.out += "<div class=\"scroll\" tabindex=\"0\"><table class=\"sheet\"><thead>\n";
        self.slot("tr", "", row(&sheet.head, "<th scope=\"col\">", "</th>"));
        self.out += "</thead><tbody>\n";
        for cells in &sheet.rows {
            self.slot("tr", "", row(cells, "<td>", "</td>"));
        }
        self.out += "</tbody></table></div>\n";
    }

    pub fn table(&mut self, table: &Table) {
        let is_close_up = table.top.iter().any(|axis| axis.name == "k") || table.top.is_empty();
        let label = if is_close_up { self.lang.close_up_caption() } else { self.lang.board_caption() };
        let (group, margin) = (table.group, table.left.len());
        self.out += &format!("<div class=\"scroll\"><table class=\"grid\" aria-label=\"{}\"><thead>\n", escape(&label));
        for (tier, axis) in table.top.iter().enumerate() {
            let mut row = format!("<td colspan=\"{margin}\" class=\"name\">{}</td>", name_of(axis));
            row.extend(axis.labels.clone().map(|label| header(axis, label, "col")));
            self.slot("tr", "", row);
            if tier + 1 == table.top.len() {
                let name = |axis: &Axis| format!("<td class=\"name\">{}</td>", name_of(axis));
                self.slot("tr", " class=\"names\"", table.left.iter().map(name).collect());
            }
        }
        self.out += "</thead><tbody>\n";
        for (y, cells) in table.cells.iter().enumerate() {
            let starts_here = table.left.iter().filter(|axis| y % axis.span == 0);
            let mut row: String =
                starts_here.map(|axis| header(axis, axis.labels.start + y / axis.span, "row")).collect();
            for (x, cell) in cells.iter().enumerate() {
                let Some(cell) = cell else { continue };
                let edges = [
                    (x % group == 0, " l"),
                    ((x + 1) % group == 0, " r"),
                    (y % group == 0, " t"),
                    ((y + 1) % group == 0, " b"),
                ];
                let edges: String = edges.into_iter().filter_map(|(is_edge, class)| is_edge.then_some(class)).collect();
                let class = cell.shade.and_then(|shade| style::class(Role::Shade(shade))).unwrap_or_default();
                let text = palette::marked(cell.shade, &format!("{:>1$}", cell.text, table.digits));
                // Screen readers pass over the marks, so the shade is also said in words.
                let is_spoken = |shade: &Shade| !matches!(shade, Shade::Heat(_));
                let spoken = cell
                    .shade
                    .filter(is_spoken)
                    .map(|shade| format!("<i>{}</i>", figures::shade_name(shade, self.lang)));
                row += &format!("<td class=\"{class}{edges}\">{}{}</td>", escape(&text), spoken.unwrap_or_default());
            }
            self.slot("tr", "", row);
        }
        self.out += "</tbody></table></div>\n";
    }
}

/// Nothing for an axis whose one label already holds its name.
fn name_of(axis: &Axis) -> String {
    if axis.sole_label().is_some() { String::new() } else { line(&Span::new(axis.name, axis.role()).into()) }
}

fn header(axis: &Axis, label: usize, scope: &str) -> String {
    let class = style::class(axis.role_of(label)).unwrap_or_default();
    let active = if axis.active == Some(label) { " active" } else { "" };
    let text = axis.sole_label().unwrap_or_else(|| axis.label(label));
    format!("<th scope=\"{scope}\" {scope}span=\"{}\" class=\"{class}{active}\">{}</th>", axis.span, escape(&text))
}
