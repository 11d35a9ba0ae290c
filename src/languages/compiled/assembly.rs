//! Extracts one function from a compiler's assembly output, with the source line of each instruction.

use crate::store::{Instruction, Listing};
use std::ops::RangeInclusive;

/// The directives that end a function in ELF, Mach-O and COFF assembly.
const END_DIRECTIVES: [&str; 3] = [".cfi_endproc", ".size", ".seh_endproc"];
/// LLVM's label for the end of a function. For MSVC, a leaf function has none of `END_DIRECTIVES`.
const END_LABEL_PREFIX: &str = "Lfunc_end";
const COMMENT_MARKERS: [&str; 3] = ["#", ";", "//"];

/// How to recognise one function in assembly.
pub(super) struct FunctionLocation<'a> {
    /// Its label, as `list_labels` gives it.
    pub symbol: &'a str,
    /// The name of its source file in `.file` and `.cv_file` directives.
    pub file_name: &'a str,
    /// Its lines in that file, from 1.
    pub line_numbers: RangeInclusive<usize>,
}

/// The name of each label in `assembly`.
pub(super) fn list_labels(assembly: &str) -> impl Iterator<Item = &str> {
    split_statements(assembly).filter_map(|words| parse_label(words[0]))
}

/// The function's instructions and jump targets, without directives and comments. `demangle` gives the name
/// to show for a word of an operand, if it has one.
pub(super) fn extract_listing(
    assembly: &str,
    function: &FunctionLocation,
    demangle: impl Fn(&str) -> Option<String>,
) -> Listing {
    let mut instructions = extract_instructions(assembly, function);
    let targets: Vec<String> = instructions.iter().filter_map(get_jump_target).collect();
    instructions.retain(|instruction| !instruction.is_label() || targets.contains(&instruction.text));
    let loop_bounds = find_first_loop(&instructions);
    for instruction in &mut instructions {
        instruction.text = replace_symbols(&instruction.text, &demangle);
    }
    Listing { loop_bounds, instructions }
}

/// GCC 16 quotes every symbol in Intel syntax, so that none is read as a register or an operator.
fn parse_label(word: &str) -> Option<&str> {
    Some(word.strip_suffix(':')?.trim_matches('"'))
}

fn is_function_end(word: &str) -> bool {
    END_DIRECTIVES.contains(&word) || word.trim_prefix('.').starts_with(END_LABEL_PREFIX)
}

fn replace_symbols(text: &str, demangle: impl Fn(&str) -> Option<String>) -> String {
    let is_delimiter = |character: char| !character.is_alphanumeric() && !"_.$".contains(character);
    let mut replaced = String::new();
    for part in text.split_inclusive(is_delimiter) {
        let word = part.trim_end_matches(is_delimiter);
        replaced.extend([demangle(word).as_deref().unwrap_or(word), &part[word.len()..]]);
    }
    replaced
}

fn extract_instructions(assembly: &str, function: &FunctionLocation) -> Vec<Instruction> {
    let file_ids = find_file_ids(assembly, function.file_name);
    let body = split_statements(assembly)
        .skip_while(|words| parse_label(words[0]) != Some(function.symbol))
        .skip(1)
        .take_while(|words| !is_function_end(words[0]));

    let mut instructions = Vec::new();
    let mut line = 0;
    for words in body {
        match words[..] {
            [".loc", file_id, line_number, ..] | [".cv_loc", _, file_id, line_number, ..] => {
                // Code that was inlined from elsewhere keeps the line of its call.
                if let Ok(line_number) = line_number.parse::<usize>()
                    && file_ids.contains(&file_id)
                    && function.line_numbers.contains(&line_number)
                {
                    line = line_number - function.line_numbers.start() + 1;
                }
            }
            [label, ..] if label.ends_with(':') => {
                instructions.push(Instruction { line: 0, text: label.replace('"', "") });
            }
            [directive_or_comment, ..] if directive_or_comment.starts_with(['.', '#', ';', '/']) => {}
            _ => {
                let code: Vec<&str> =
                    words.into_iter().take_while(|word| !COMMENT_MARKERS.contains(word)).collect();
                instructions.push(Instruction { line, text: code.join(" ").replace('"', "") });
            }
        }
    }
    instructions
}

/// The words of each line that is not blank.
fn split_statements(assembly: &str) -> impl Iterator<Item = Vec<&str>> {
    assembly.lines().map(|line| line.split_whitespace().collect::<Vec<_>>()).filter(|words| !words.is_empty())
}

/// The numbers by which `.loc` and `.cv_loc` directives refer to `file_name`.
fn find_file_ids<'a>(assembly: &'a str, file_name: &str) -> Vec<&'a str> {
    split_statements(assembly)
        .filter(|words| {
            matches!(words[0], ".file" | ".cv_file") && words.iter().any(|word| word.contains(file_name))
        })
        .filter_map(|words| words.get(1).copied())
        .collect()
}

/// The last operand, with the colon that it would have as a label.
fn get_jump_target(instruction: &Instruction) -> Option<String> {
    instruction.text.rsplit_once(' ').map(|(_, operand)| format!("{operand}:"))
}

/// The indices of the first and last instruction of the first innermost loop. The first backward jump
/// closes that loop, unless it only leads to a shared return.
fn find_first_loop(instructions: &[Instruction]) -> Option<(usize, usize)> {
    instructions.iter().enumerate().find_map(|(jump_index, instruction)| {
        let label = get_jump_target(instruction)?;
        let label_index = instructions[..jump_index].iter().position(|earlier| earlier.text == label)?;
        let has_return =
            instructions[label_index..jump_index].iter().any(|inner| inner.text.starts_with("ret"));
        (!has_return).then_some((label_index, jump_index))
    })
}

#[cfg(test)]
mod tests {
    use super::{FunctionLocation, extract_listing};

    /// The listing of `total`, which is on lines 3 to 5 of `<anon>`.
    fn extract_lines(assembly: &str) -> Vec<String> {
        let function = FunctionLocation { symbol: "total", file_name: "<anon>", line_numbers: 3..=5 };
        extract_listing(assembly, &function, |_| None).instructions.into_iter().map(String::from).collect()
    }

    #[test]
    fn symbols_may_be_quoted() {
        let assembly = ".file 1 \"<anon>\"\n\"total\":\n.loc 1 4 2\njmp \"step\"@PLT\n.cfi_endproc\nret";
        assert_eq!(extract_lines(assembly), ["2 | jmp step@PLT"]);
    }

    #[test]
    fn msvc_leaf_function_has_source_lines_and_ends_at_its_label() {
        let assembly = "total:\n.Lfunc_begin0:\n.cv_func_id 0\n.cv_file 1 \"<anon>\" \"0F\" 3\n\
            .cv_loc 0 1 4 0\nlea rax, [rcx + rcx]\n.cv_loc 0 1 5 0\nret\n.Lfunc_end0:\nother:\nud2";
        assert_eq!(extract_lines(assembly), ["2 | lea rax, [rcx + rcx]", "3 | ret"]);
    }
}
