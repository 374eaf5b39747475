//! The rooms, and the caps that close their spare doorways. `plan.rs` has the key to the letters.

use quarry_structure::Side::{East, North, South, West};

use super::plan::Plan;

pub const ALL: [Plan; 11] =
    [CROSSING, GAOL, ARCHIVE, CISTERN, CELLAR, MINT, GROTTO, COURT, SHRINE, CAVE_IN, CACHE];

const CROSSING: Plan = Plan {
    name: "crossing",
    doorways: &[North, East, South, West],
    rows: &[
        "..... O...p c.... x.... #w.e#",
        ".dDd. ..... ..... ..... n...n",
        ".DOD. ..... ..... ..... ..L..",
        ".dDd. ..... ..... ..... s...s",
        "..... p...O ....k ..... #w.e#",
    ],
};

const GAOL: Plan = Plan {
    name: "gaol",
    doorways: &[North, South],
    rows: &[
        "RR.ddd.RR H.I...I.k ..I...I.. x.I...I.. ..Pw.eP..",
        "RR.dDd.RR ........, ......... ..I...I.| ..P...P.|",
        "RR.dDd.RR k.I...I.. ..I...I.. ..I...I.. ..P.S.P..",
        "RR.dDd.RR ..I...I.U ..I...I.. ..I...I.. ..P...P..",
        "...dOd... ##P...P## ##O...O## ##P...P## ##Pw.eP##",
        "RR.dDd.RR [.I...I.H ..I...I.c ..I...I.. ..P...P..",
        "RR.dDd.RR ..I...I.. ..I...I.. |.I...I.. |.P.L.P..",
        "RR.dDd.RR ......... ......... ..I...I.. ..P...P..",
        "RR.ddd.RR ,.I...Ik. ..I...I.. ..I...I.x ..Pw.eP..",
    ],
};

const ARCHIVE: Plan = Plan {
    name: "archive",
    doorways: &[East, South, West],
    rows: &[
        "ooooooooo WKKKWKKKW WKKKWKKKW WKKKWKKKW W===W===W",
        "ooooooooo K...E...K K.......K Kx......K ..L...L..",
        "ooooooooo W..rrr..W W.......W W.......W W=======W",
        "..ooooo.. ...rrr... ......... ......... .........",
        "..ooooo.. ...TTh... ...c..... ......... .........",
        "..ooooo.. ...rrr... ......... ......... .........",
        "ooooooooo WK.rrr.KW WK......W W.......W W=======W",
        "ooooooooo K.......K K.......c K........ ....L....",
        "ooooooooo KK.....pK Kc......K x.......K .........",
    ],
};

const CISTERN: Plan = Plan {
    name: "cistern",
    doorways: &[North, East, South, West],
    rows: &[
        "~~~ddd~~~ ......... ......... ......... ..n...n..",
        "~*~dmd~~~ ......... ......... ......... ..s...s..",
        "~~Pd.dP~~ ..P...P.. ..O...O.. ..P...P.. wePw.ePwe",
        "dddd~dddd ......... ......... ......... ..n...n..",
        "d.m~*~..d ......... ......... ....S.... ....|....",
        "dddd~dddd ......... ......... ......... ..s...s..",
        "~~Pd.dP~~ ..P...P.. ..O...O.. ..P...P.. wePw.ePwe",
        "~~~d.d~*~ ......... ......... ......... ..n...n..",
        "*~~ddd~~~ ......... ......... ......... ..s...s..",
    ],
};

const CELLAR: Plan = Plan {
    name: "cellar",
    doorways: &[North, East, South],
    rows: &[
        "....... (B...HH (.....H x...... .......",
        "....... W.....W W.....W W.....W W=====W",
        "....... (...... (...... (...... ...L...",
        "....... (..B... (..c... ....... .......",
        "....... (...... l...... ....... .......",
        "....... W.....W W.....W W.....W W=====W",
        "....... Bp...BB B.....p ......x .......",
    ],
};

const MINT: Plan = Plan {
    name: "mint",
    doorways: &[East, South],
    rows: &[
        "QQQQQQQ FQ!!QFu FQIIQ.u .QqqQ.. .QQQQ..",
        "QQQQQQQ ......u ....... ....... .......",
        "DDD.... U...... ....... ....... .......",
        "DDD.... ..A.... ....... ....... ....L..",
        "DDD.... M...... l...... ....... .......",
        "DD..... [...... ....... |...... |......",
        "DD..... uu....B u...... ....... .......",
    ],
};

const GROTTO: Plan = Plan {
    name: "grotto",
    doorways: &[North, East, South, West],
    rows: &[
        "RRm...mRR RR_...,RR R,.....,R R.......R RRy...yRR",
        "Rgmm.mmgR R\",....zR ,........ ......... R.....Y.R",
        "mmggmgmmm _.O\"..... ..P...... ......... ..Y......",
        ".mg~~gmm. ......... ......... ......... ....y....",
        "..m~*~m.. ......... ......... ......... .........",
        ".mmg~gmm. .....\"... ......... ......... ...y..Y..",
        "mmmmgmmmm ,.....O._ ......,.. ......... .........",
        "Rgmm.mmgR Rz.....\"R ........, ......... Ry.Y....R",
        "RRm...mRR RR,..._RR R_......R R.......R RR....yRR",
    ],
};

/// The bailiff's own room.
const COURT: Plan = Plan {
    name: "court",
    doorways: &[South],
    rows: &[
        "ddddddddddd KGdddddddBB K.pCOhOp.pc K...l.l.... ...b.b.b... ........... nnnnnnnnnnn",
        "ddddddddddd Kp>ddddd<.B c.......... ........... ........... ........... ...........",
        "dddDDDDDddd ...^^^^^... ........... ........... ........... ........... ..s.....s..",
        "..d.DDD.d.. ..O.rrr.O.. ..P.....P.. ..P.....P.. ..O.....O.. .ePw...ePw. ePPPw.ePPPw",
        "..d.DDD.d.. T...rrr...T c.........c ........... ........... ..L.....L.. ..P.....P..",
        "..d.DDD.d.. T...rrr...T ........... ........... .....L..... .....|..... .....|.....",
        "..d.DDD.d.. T...rrr...T k.......... ........... ........... ........... ..s.....s..",
        "..d.DDD.d.. ..O.rrr.O.. ..P.....P.. ..P.....P.. ..O.....O.. .ePw...ePw. ePPPw.ePPPw",
        "..d.DDD.d.. ....rrr.... ........... ........... ........... ..L.....L.. ..P.....P..",
        "..d.DDD.d.. B...rrr...p ........... ........... ........... ........... ...........",
        "..d.DDD.d.. Bp.O...O.BB l..j...j..B ........... ........... x.........x sssssssssss",
    ],
};

const SHRINE: Plan = Plan {
    name: "shrine",
    doorways: &[South],
    rows: &["ddd dOd ckc ... wSe", "DDD ... ... ... ..."],
};

const CAVE_IN: Plan = Plan {
    name: "cave_in",
    doorways: &[South],
    rows: &["RRR RRR RRl R.x RRR", "RmR R_, _.. ... Ry."],
};

const CACHE: Plan = Plan {
    name: "cache",
    doorways: &[South],
    rows: &["ooo BCp l.. ..x ===", "ooo ... ... ... ..."],
};
