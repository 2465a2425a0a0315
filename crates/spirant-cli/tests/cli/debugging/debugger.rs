//! A debugger that knows only `NonSemantic.Shader.DebugInfo.100`. It makes a module print each
//! scope, line and value as a real driver meets it, and then replays what was printed.

use std::collections::{BTreeMap, HashMap};

use crate::harness::Folder;
use crate::printf::under_the_layer;

const OP_UNDEF: u32 = 1;
const OP_STRING: u32 = 7;
const OP_IMPORT: u32 = 11;
const OP_EXT_INST: u32 = 12;
const OP_TYPE_INT: u32 = 21;
const OP_TYPE_FLOAT: u32 = 22;
const OP_CONSTANT: u32 = 43;
const OP_BITCAST: u32 = 124;

const ARRAY: u32 = 5;
const COMPOSITE: u32 = 10;
const FUNCTION: u32 = 20;
const BLOCK: u32 = 21;
const SCOPE: u32 = 23;
const VALUE: u32 = 29;
const LINE: u32 = 103;

/// What a debugger shows when it comes to a line.
#[derive(Debug)]
pub struct Stop {
    /// The line of source, from the text that the module holds; trimmed.
    pub text: String,
    /// Each function, from the innermost, with the line that it has reached.
    pub stack: Vec<(String, u32)>,
    /// The words that are in scope, as `name`, `name.member`, `name[1]` or `name@32` for some bits.
    pub values: BTreeMap<String, u32>,
}

struct Module {
    header: Vec<u32>,
    /// Each is its opcode and then its operands.
    insts: Vec<Vec<u32>>,
    /// The index of each string, constant, undefined value and debug instruction, by id.
    by_id: HashMap<u32, usize>,
}

fn string_words(text: &str) -> Vec<u32> {
    let mut bytes = text.as_bytes().to_vec();
    bytes.resize((text.len() / 4 + 1) * 4, 0);
    bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
}

impl Module {
    fn new(bytes: &[u8]) -> Self {
        let words: Vec<_> = bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
        let (header, mut rest) = words.split_at(5);
        let (mut insts, mut by_id) = (Vec::new(), HashMap::new());
        while let Some(first) = rest.first() {
            let inst = rest.split_off(..(first >> 16) as usize).unwrap();
            match inst[0] & 0xffff {
                OP_STRING => _ = by_id.insert(inst[1], insts.len()),
                OP_CONSTANT | OP_UNDEF | OP_EXT_INST => _ = by_id.insert(inst[2], insts.len()),
                _ => {}
            }
            insts.push([&[inst[0] & 0xffff], &inst[1..]].concat());
        }
        Self { header: header.to_vec(), insts, by_id }
    }

    fn inst(&self, id: u32) -> &[u32] {
        &self.insts[self.by_id[&id]]
    }

    /// The number of a debug instruction, and its operands.
    fn debug(&self, id: u32) -> (u32, &[u32]) {
        (self.inst(id)[4], &self.inst(id)[5..])
    }

    fn number(&self, id: u32) -> u32 {
        self.inst(id)[3]
    }

    fn string(&self, id: u32) -> String {
        let bytes = self.inst(id)[2..].iter().flat_map(|word| word.to_le_bytes());
        String::from_utf8(bytes.take_while(|&byte| byte != 0).collect()).unwrap()
    }

    fn first(&self, op: u32) -> Option<&[u32]> {
        self.insts.iter().find(|inst| inst[0] == op).map(|inst| &inst[..])
    }

    /// The module with a `DebugPrintf` of its own id, and any value, after each event.
    fn instrumented(&self) -> Vec<u8> {
        let mut bound = self.header[3];
        let mut fresh = || (bound, bound += 1).0;
        let (set, word) = (self.first(OP_IMPORT).unwrap()[1], self.first(OP_TYPE_INT).unwrap()[1]);
        let float = self.first(OP_TYPE_FLOAT).map(|inst| inst[1]);
        let (printf, mut formats, mut out) = (fresh(), Vec::new(), Vec::new());
        for inst in &self.insts {
            out.push(inst.clone());
            let [OP_EXT_INST, void, id, of, number @ (SCOPE | LINE | VALUE), ref operands @ ..] =
                inst[..]
            else {
                continue;
            };
            if of != set {
                continue;
            }
            let (format, mut text) = (fresh(), format!("event {id}"));
            let mut print = vec![OP_EXT_INST, void, fresh(), printf, 1, format];
            if number == VALUE {
                let mut value = operands[1];
                if self
                    .insts
                    .iter()
                    .any(|it| it.get(1) == float.as_ref() && it.get(2) == Some(&value))
                {
                    let bits = fresh();
                    out.push(vec![OP_BITCAST, word, bits, std::mem::replace(&mut value, bits)]);
                }
                print.push(value);
                text += " %u";
            }
            formats.push([vec![OP_STRING, format], string_words(&(text + "\n"))].concat());
            out.push(print);
        }
        let place = |out: &[Vec<u32>], op| out.iter().position(|inst| inst[0] == op).unwrap();
        let strings = place(&out, OP_STRING);
        out.splice(strings..strings, formats);
        let import = [vec![OP_IMPORT, printf], string_words("NonSemantic.DebugPrintf")].concat();
        out.insert(place(&out, OP_IMPORT), import);
        out.iter_mut().for_each(|inst| inst[0] |= (inst.len() as u32) << 16);
        let header = [&self.header[..3], &[bound, 0]].concat();
        [header, out.concat()].concat().iter().flat_map(|word| word.to_le_bytes()).collect()
    }

    /// A scope and the blocks round it, up to its function.
    fn scopes(&self, scope: u32) -> Vec<u32> {
        let parent = |&id: &u32| Some(self.debug(id)).filter(|it| it.0 == BLOCK).map(|it| it.1[3]);
        std::iter::successors(Some(scope), parent).collect()
    }

    fn function_name(&self, scope: u32) -> String {
        let (number, operands) = self.debug(*self.scopes(scope).last().unwrap());
        assert_eq!(number, FUNCTION);
        self.string(operands[0])
    }

    /// What the operands of a `DebugValue` name.
    fn path(&self, operands: &[u32]) -> String {
        let variable = self.debug(operands[0]).1;
        let (mut path, mut ty) = (self.string(variable[0]), variable[1]);
        for index in operands[3..].iter().map(|&index| self.number(index)) {
            match self.debug(ty) {
                (ARRAY, array) => (path, ty) = (format!("{path}[{index}]"), array[0]),
                (COMPOSITE, composite) => {
                    let member = self.debug(composite[9 + index as usize]).1;
                    (path, ty) = (format!("{path}.{}", self.string(member[0])), member[1]);
                }
                (other, _) => panic!("{path} has a type of kind {other}, and no members"),
            }
        }
        for &operation in self.debug(operands[2]).1 {
            path += &format!("@{}", self.number(self.debug(operation).1[1]));
        }
        path
    }

    fn replay(&self, events: impl Iterator<Item = (u32, Option<u32>)>) -> Vec<Stop> {
        let (mut scope, mut call, mut stops) = (0, None, Vec::new());
        // By call, scope and path.
        let mut known = BTreeMap::new();
        for (id, value) in events {
            match self.debug(id) {
                (SCOPE, operands) => (scope, call) = (operands[0], operands.get(1).copied()),
                (VALUE, operands) => {
                    let (home, path) = (self.debug(operands[0]).1[5], self.path(operands));
                    if self.by_id.contains_key(&operands[1])
                        && self.inst(operands[1])[0] == OP_UNDEF
                    {
                        let is_part = |it: &str| {
                            it.strip_prefix(&path)
                                .is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
                        };
                        known.retain(|(at, of, it): &(_, _, String), _| {
                            (*at, *of) != (call, home) || !is_part(it)
                        });
                    } else {
                        known.insert((call, home, path), value.unwrap());
                    }
                }
                (_, operands) => {
                    let (line, scopes) = (self.number(operands[1]), self.scopes(scope));
                    let source = self.debug(operands[0]).1.get(1).map(|&text| self.string(text));
                    let text =
                        source.map(|it| it.lines().nth(line as usize - 1).unwrap().trim().into());
                    let mut stack = vec![(self.function_name(scope), line)];
                    let calls = std::iter::successors(call, |&it| self.debug(it).1.get(2).copied());
                    for at in calls.map(|call| self.debug(call).1) {
                        stack.push((self.function_name(at[1]), self.number(at[0])));
                    }
                    let seen =
                        known.iter().filter(|((at, of, _), _)| *at == call && scopes.contains(of));
                    let values = seen.map(|((.., path), &value)| (path.clone(), value)).collect();
                    stops.push(Stop { text: text.unwrap_or_default(), stack, values });
                }
            }
        }
        stops
    }
}

/// Steps through one invocation of the kernel in `file`, whose workgroups have one invocation.
pub fn step_through(folder: &Folder, file: &str, args: &[&str]) -> Vec<Stop> {
    let module = Module::new(&folder.read(file));
    folder.write("instrumented.spv", module.instrumented());
    let lines = under_the_layer(folder, &[&["instrumented.spv", "--threads=1"], args].concat());
    module.replay(lines.iter().filter_map(|line| {
        let mut numbers = line.strip_prefix("event ")?.split(' ').map(|it| it.parse().unwrap());
        Some((numbers.next()?, numbers.next()))
    }))
}
