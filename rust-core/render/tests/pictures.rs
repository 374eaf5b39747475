//! What a picture shows, judged by its pixels.
#![cfg(test)]

use std::collections::BTreeSet;
use std::io::Cursor;

use quarry_protocol::{BlockPos, Bounds, Rotation};
use quarry_render::{Cutaway, Mark, MarkKind, Picture, View, has_colour, render};
use quarry_structure::Structure;

type At = (i32, i32, i32);

const PLAIN: View = View { rotation: Rotation::None, cutaway: None, size_pixels: 200 };

fn pos((x, y, z): At) -> BlockPos {
    BlockPos::new(x, y, z)
}

fn build(size: At, boxes: &[(At, At, &str)]) -> Structure {
    let mut structure = Structure::new(pos(size)).unwrap();
    for &(min, max, block) in boxes {
        structure.fill(Bounds { min: pos(min), max: pos(max) }, &block.parse().unwrap());
    }
    structure
}

fn draw(structure: &Structure, view: View) -> Picture {
    render(structure, &[], view).unwrap()
}

fn lone(block: &str) -> Picture {
    draw(&build((1, 1, 1), &[((0, 0, 0), (0, 0, 0), block)]), PLAIN)
}

fn is_red([red, green, blue]: [u8; 3]) -> bool {
    red / 2 > green.max(blue)
}

/// The column of each red pixel.
fn reds(picture: &Picture) -> Vec<usize> {
    let pixels = picture.pixels().iter().enumerate();
    pixels.filter(|(_, it)| is_red(**it)).map(|(index, _)| index % picture.width()).collect()
}

/// With a red floor on each of its storeys.
fn house(storeys: i32) -> Structure {
    let mut boxes = vec![((0, 0, 0), (8, 4 * storeys, 8), "stone")];
    for y in (0..storeys).map(|storey| 4 * storey) {
        boxes.push(((1, y, 1), (7, y, 7), "redstone_block"));
        boxes.push(((1, y + 1, 1), (7, y + 3, 7), "air"));
    }
    build((9, 4 * storeys + 1, 9), &boxes)
}

#[test]
fn every_vanilla_block_has_a_colour_and_can_be_drawn() {
    let unseen = ["air", "barrier", "light", "structure_void"];
    let blocks = quarry_content::bundled::catalog().blocks.into_iter();
    let blocks: Vec<_> = blocks
        .filter(|it| {
            !it.ends_with("_air") && !unseen.contains(&it.trim_start_matches("minecraft:"))
        })
        .collect();
    let grey: Vec<_> = blocks.iter().filter(|it| !has_colour(it)).collect();
    assert!(grey.is_empty(), "{grey:?}");
    // Between two far stones, so that each is drawn small.
    let between = |block| {
        let cells = [((0, 0, 9), "stone"), ((5, 0, 5), block), ((9, 0, 0), "stone")];
        draw(&build((10, 1, 10), &cells.map(|(at, block)| (at, at, block))), PLAIN)
    };
    let empty = between("air");
    for block in &blocks {
        assert!(between(block) != empty, "{block}");
    }
    assert!(!has_colour("mod:widget"));
    assert_ne!(lone("mod:widget"), lone("stone"));
}

#[test]
fn the_top_is_brightest_and_the_east_face_darkest() {
    let cube = lone("white_concrete");
    let (x, y) = (cube.width() / 2, cube.height() / 2);
    let green = |x: usize, y: usize| cube.pixels()[y * cube.width() + x][1];
    assert!(
        green(x, y - 30) > green(x - 24, y + 15) && green(x - 24, y + 15) > green(x + 24, y + 15)
    );
}

#[test]
fn each_shape_and_each_of_its_states_looks_different() {
    let states = "planks slab slab[type=top] stairs stairs[half=top] stairs[facing=east] \
        stairs[shape=outer_left] stairs[shape=outer_right] stairs[shape=inner_left] fence \
        fence[north=true] fence[south=true] fence_gate fence_gate[open=true] door door[open=true] \
        door[open=true,hinge=right] trapdoor trapdoor[half=top] slab[waterlogged=true] sign";
    let pictures = states.split_whitespace().map(|it| lone(&format!("oak_{it}")).pixels().to_vec());
    assert_eq!(pictures.collect::<BTreeSet<_>>().len(), states.split_whitespace().count());
}

#[test]
fn rotating_turns_places_and_states_clockwise() {
    let turned = View { rotation: Rotation::Quarter, ..PLAIN };
    let north =
        [((0, 0, 0), (0, 0, 0), "oak_stairs[facing=north]"), ((0, 0, 2), (0, 0, 2), "tuff")];
    let east = [((2, 0, 0), (2, 0, 0), "oak_stairs[facing=east]"), ((0, 0, 0), (0, 0, 0), "tuff")];
    assert!(draw(&build((1, 1, 3), &north), turned) == draw(&build((3, 1, 1), &east), PLAIN));
}

#[test]
fn east_is_on_the_right_and_south_on_the_left() {
    let side = |red: At| {
        let floor = [((0, 0, 0), (4, 0, 4), "stone"), (red, red, "redstone_block")];
        let picture = draw(&build((5, 1, 5), &floor), PLAIN);
        reds(&picture)[0].cmp(&(picture.width() / 2))
    };
    assert!(side((4, 0, 0)).is_gt() && side((0, 0, 4)).is_lt());
}

#[test]
fn glass_and_water_show_what_stone_hides() {
    let wrapped = |cover, core| {
        let boxes = [((0, 0, 0), (2, 2, 2), cover), ((1, 1, 1), (1, 1, 1), core)];
        draw(&build((3, 3, 3), &boxes), PLAIN)
    };
    for (cover, is_clear) in [("stone", false), ("glass", true), ("water", true)] {
        assert_eq!(wrapped(cover, "red_wool") != wrapped(cover, "lime_wool"), is_clear, "{cover}");
    }
}

#[test]
fn a_cutaway_takes_the_roof_off_a_hall_and_the_corner_out_of_a_tower() {
    let cut = |storeys, cutaway| draw(&house(storeys), View { cutaway: Some(cutaway), ..PLAIN });
    assert!(reds(&draw(&house(1), PLAIN)).is_empty());
    assert!(reds(&cut(1, Cutaway::Above(4))).is_empty());
    assert!(!reds(&cut(1, Cutaway::Above(3))).is_empty());
    assert!(cut(1, Cutaway::Auto) == cut(1, Cutaway::Above(2)));
    assert!(!reds(&cut(3, Cutaway::Corner)).is_empty());
    assert!(cut(3, Cutaway::Auto) == cut(3, Cutaway::Corner));
}

#[test]
fn a_pin_stands_on_its_cell_turns_with_it_and_is_hollow_when_hidden() {
    let floor = ((0, 0, 0), (8, 0, 8), "stone");
    let marks = [Mark { kind: MarkKind::Mobs, pos: pos((7, 1, 1)), label: "zombie".into() }];
    let pin = |boxes: &[_], rotation| {
        let (structure, view) =
            (build((9, 9, 9), boxes), View { rotation, size_pixels: 500, ..PLAIN });
        let (bare, marked) = (draw(&structure, view), render(&structure, &marks, view).unwrap());
        assert!(marked.height() > bare.height(), "there is no legend");
        let drawing = &marked.pixels()[..marked.width() * (bare.height() - 16)];
        let columns = reds(&marked)[..drawing.iter().filter(|it| is_red(**it)).count()].to_vec();
        (columns[0] * 3 / marked.width(), columns.len())
    };
    let (third, filled) = pin(&[floor], Rotation::None);
    assert_eq!([third, pin(&[floor], Rotation::Half).0], [2, 0]);
    assert!(
        pin(
            &[floor, ((0, 3, 0), (8, 3, 8), "stone"), ((8, 1, 0), (8, 2, 8), "stone")],
            Rotation::None
        )
        .1 < filled / 2
    );
}

#[test]
fn a_huge_structure_keeps_within_the_size() {
    for size in [(4096, 1, 3), (1, 4096, 1), (300, 2, 300)] {
        let structure = build(size, &[((0, 0, 0), size, "redstone_block")]);
        let picture = draw(&structure, View { size_pixels: 1000, ..PLAIN });
        assert!((900..=1000).contains(&picture.width().max(picture.height())), "{size:?}");
        assert!(picture.pixels().iter().any(|it| *it != picture.pixels()[0]), "{size:?}");
    }
}

#[test]
fn air_alone_gives_no_picture() {
    assert!(render(&build((2, 2, 2), &[((0, 0, 0), (1, 1, 1), "air")]), &[], PLAIN).is_none());
}

#[test]
fn both_kinds_of_file_decode_to_the_picture() {
    let boss = [Mark { kind: MarkKind::Boss, pos: pos((6, 1, 6)), label: String::new() }];
    let view = View { cutaway: Some(Cutaway::Corner), ..PLAIN };
    let picture = render(&house(2), &boss, view).unwrap();
    let worst_error = |file: Vec<u8>| {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut data = vec![0; picture.pixels().len() * 3];
        let frame = decoder.read_info().unwrap().next_frame(&mut data).unwrap();
        assert_eq!(frame.width as usize, picture.width());
        let errors = data.iter().zip(picture.pixels().as_flattened()).map(|(a, b)| a.abs_diff(*b));
        errors.max().unwrap()
    };
    assert_eq!(worst_error(picture.to_png().unwrap()), 0);
    assert!(worst_error(picture.to_small_png().unwrap()) < 32);
}
