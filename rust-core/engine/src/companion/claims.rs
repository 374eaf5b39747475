//! Which blocks a recipe would use.

use quarry_content::RequiredBlocks;
use quarry_protocol::BlockPos;

/// A block for each that is required, with none used twice, or `None` if there is no such choice.
/// Earlier candidates are preferred.
///
/// Requirements can overlap, as `oak_log` does with the tag `logs`, so taking the first that fits
/// would miss choices. This is a matching, grown along augmenting paths.
pub(super) fn choose<'a>(
    requires: &[RequiredBlocks],
    candidates: impl IntoIterator<Item = (BlockPos, &'a str)>,
) -> Option<Vec<BlockPos>> {
    let mut lacking: u32 = requires.iter().map(|required| required.count).sum();
    let mut taken = vec![Vec::new(); requires.len()];
    // One that fits nowhere now never will, and nor will another of its kind.
    let mut spent: Vec<&str> = Vec::new();
    for candidate in candidates {
        if spent.contains(&candidate.1) {
            continue;
        }
        if !assign(requires, &mut taken, &mut vec![false; requires.len()], candidate) {
            spent.push(candidate.1);
            continue;
        }
        lacking -= 1;
        if lacking == 0 {
            let mut chosen: Vec<_> = taken.into_iter().flatten().map(|(pos, _)| pos).collect();
            chosen.sort_unstable();
            return Some(chosen);
        }
    }
    None
}

fn assign<'a>(
    requires: &[RequiredBlocks],
    taken: &mut [Vec<(BlockPos, &'a str)>],
    tried: &mut [bool],
    block: (BlockPos, &'a str),
) -> bool {
    for (index, required) in requires.iter().enumerate() {
        if tried[index] || !required.any_of.contains(block.1) {
            continue;
        }
        tried[index] = true;
        if taken[index].len() < required.count as usize {
            taken[index].push(block);
            return true;
        }
        for seat in 0..taken[index].len() {
            let holder = taken[index][seat];
            if assign(requires, taken, tried, holder) {
                taken[index][seat] = block;
                return true;
            }
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each block is a letter, and stands at its place in the text.
    fn chosen(requires: &[(&str, u32)], blocks: &str) -> Option<Vec<i32>> {
        let required = |&(any_of, count): &(&str, u32)| RequiredBlocks {
            any_of: any_of.chars().map(String::from).collect(),
            count,
        };
        let blocks = (0..blocks.len()).map(|x| (BlockPos::new(x as i32, 0, 0), &blocks[x..=x]));
        let chosen = choose(&requires.iter().map(required).collect::<Vec<_>>(), blocks)?;
        Some(chosen.into_iter().map(|pos| pos.x).collect())
    }

    #[test]
    fn it_takes_the_earliest_and_no_more_than_it_needs() {
        assert_eq!(chosen(&[("a", 2), ("b", 1)], "xaaabb"), Some(vec![1, 2, 4]));
    }

    #[test]
    fn no_block_serves_two_requirements() {
        assert_eq!(chosen(&[("ab", 2), ("a", 1)], "ab"), None);
        assert_eq!(chosen(&[("ab", 1), ("a", 2)], "abb"), None);
    }

    #[test]
    fn a_block_gives_way_where_only_it_can_serve() {
        assert_eq!(chosen(&[("ab", 2), ("a", 2)], "aabb"), Some(vec![0, 1, 2, 3]));
        assert_eq!(chosen(&[("ac", 1), ("ab", 1), ("b", 1)], "abc"), Some(vec![0, 1, 2]));
    }
}
