//! The files of steps. A step is a line, and the indented lines after it are its answer.

const INDENT: &str = "  ";
/// Marks a step whose answer lists flags or levels, of which there may be more by now.
const GROWS: &str = "grows ";

pub struct Step {
    pub number: usize,
    pub line: String,
    pub answer: Vec<String>,
}

impl Step {
    pub fn command(&self) -> &str {
        self.line.strip_prefix(GROWS).unwrap_or(&self.line)
    }

    pub fn is_help(&self) -> bool {
        self.answer.iter().any(|line| line.starts_with("| Usage: "))
    }

    pub fn may_grow(&self) -> bool {
        self.line.starts_with(GROWS)
    }
}

pub fn read(text: &str) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        match line.strip_prefix(INDENT) {
            Some(answer) => steps.last_mut().unwrap().answer.push(answer.into()),
            None => steps.push(Step {
                number,
                line: line.into(),
                answer: Vec::new(),
            }),
        }
    }
    steps
}

pub fn write(steps: &[Step]) -> String {
    let mut text = String::new();
    for step in steps {
        text += &format!("{}\n", step.line);
        text.extend(step.answer.iter().map(|line| format!("{INDENT}{line}\n")));
    }
    text
}

/// Output as the lines of an answer, each after `mark`. JSON takes one line.
pub fn quote(mark: char, output: &str) -> Vec<String> {
    if output.starts_with(['{', '['])
        && let Ok(json) = serde_json::from_str::<serde_json::Value>(output)
    {
        return vec![format!("json {json}")];
    }
    let visible = output.replace('\r', "<CR>").replace('\u{feff}', "<BOM>");
    let quoted = |line: &str| match line.strip_suffix('\n') {
        Some("") => mark.into(),
        Some(line) => format!("{mark} {line}"),
        None => format!("{mark} {line}<END>"),
    };
    visible.split_inclusive('\n').map(quoted).collect()
}
