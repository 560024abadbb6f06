"""The judge of quantities, on what pupils type and against two other tables of units."""

import json
from fractions import Fraction
from random import Random

import pytest
import sympy
from sympy.physics import units as si

from riddlebook._inner import section
from support.node import bundle, node

MARK_ALL = """
const { judge } = require(process.argv[1]);
const text = (key, values) => (values ? Object.values(values).join(" or ") : key);
const locale = { text, language: { tag: "en", point: ".", group: ",", group_sizes: [3, 3] } };
const cases = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(cases.map(([typed, key]) => judge.mark(typed, key, locale))));
"""
IN_MATHJS = """
const { unit } = require("mathjs/lib/browser/math.js");
const pairs = JSON.parse(process.argv[1]);
console.log(JSON.stringify(pairs.map(([from, to]) => unit(1, from).toNumber(to))));
"""


def key(written, **more):
    value, _, unit = written.partition(" ")
    return {"value": str(Fraction(value)), "unit": unit, **more}


# For each key, what is typed, with bars between, under the result or the reason that it gets.
VERDICTS = [
    (
        key("5 m"),
        {
            "right": "5m|5 metres|5 Meters|5 METRE|5 M|500cm|500 CM|500 cms|0.005 km|0.005 Km|5 m."
            "|5e3 mm|5 × 10³ mm|5x10^3mm|5000000 µm|5,000,000 μm|5 000 000 um|x = 5 m|about 5 m"
            "|4 m 100 cm|4m and 100cm|10/2 m|５ ｍ|5 m\u200b|5000 milli metres|5000 ㎜",
            "wrong": "5 cm|5.001 m|-5 m|4 m 99 cm|5 miles|0 m|5 nm",
            "measures": "5 kg|5 m2|5 m²|5 m/s|5 s|5 ms|5 square metres|5 Nm|5°",
            "asks_for": "5 /m|£5|5 mol",
            "missing": "5|5.|x = 5|5e3|4 m 100",
            "unknown": "5 apples|5 k|5 cats|5 thousand mm|5 metrs|5 m/|5 m long|5 m^0",
            "unreadable": "m|five metres|5%|5 + 0 m|5 m or 6 m|5 m 5 m|1/0 m|1e9999 ft|5 m, 6 kg",
            "ambiguous": "5000 MM",
            "capitals": "5000 Mm",
            "ambiguous_comma": "5,000 m|500,000 cm",
        },
    ),
    (key("1 in"), {"right": '2.54 cm|25.4mm|1"|1 inch|1/12 ft', "more_digits": "2.5 cm"}),
    (key("1 in"), {"wrong": "2.541 cm|2.55 cm|3 cm"}),
    (key("63 in"), {"right": "5 ft 3 in|5'3\"|5′ 3″|5’3”|5 feet, 3 inches|160 cm|1.60 m|5¼ ft"}),
    (key("63 in"), {"wrong": "5.4 ft|5 ft 4 in|161 cm", "unreadable": "3 in 5 ft|5 ft -3 in"}),
    (key("90 min"), {"right": "1 h 30 min|1h30min|1h 30m|1 hour and 30 minutes|1½ hrs|1 1/2 h"}),
    (key("90 min"), {"wrong": "1.3 h|-1 h 30 min", "missing": "1 h 30|1h30", "unreadable": "1:30"}),
    (key("100 min"), {"right": "1.67 h|1.666 h|5/3 h", "more_digits": "1.7 h", "wrong": "1.68 h"}),
    (key("1234 s"), {"right": "20.57 min|20 min 34 s", "more_digits": "20.6 min"}),
    (key("123 min"), {"wrong": "2 h 4 min|7370 s"}),
    (key("1234 m"), {"right": "1.234 km", "more_digits": "1.23 km", "wrong": "1230 m|1.24 km"}),
    (key("10/3 m"), {"right": "3.33 m|333 cm|3333 mm", "more_digits": "3.3 m|33 dm"}),
    (key("1 mi"), {"right": "1609 m|1610 m|1.61 km", "more_digits": "1600 m|1.6 km"}),
    (key("5 miles"), {"right": "8.05 km", "more_digits": "8 km", "wrong": "8.1 km"}),
    (key("5 m", within="1/10"), {"right": "510 cm|16.1 ft", "wrong": "511 cm|16 ft"}),
    (key("3.33 m", places=2), {"right": "333 cm|10.92 ft", "places": "3.3 m|33 dm|11 ft"}),
    (key("10/3 m", places=2), {"right": "333 cm|10.94 ft", "places": "333.33 cm"}),
    (key("3.33 m", places=2), {"wrong": "334 cm|10.96 ft"}),
    (key("3/4 m", form="lowest-terms"), {"right": "3/4 m|75 cm", "lowest_terms": ".75 m|150/2 cm"}),
    (key("3/4 m", form="decimal"), {"right": "7.5 dm", "decimal": "3/4 m|15/2 dm"}),
    (
        key("3 m/s^2"),
        {
            "right": "3 m/s²|3m/s2|3 m s^-2|3 m s⁻²|3 ms-2|3 ms^(-2)|3 m/s/s|3 N/kg|3 m·s−2"
            "|3 metres per second squared|3 metres per second per second|3 m / s ** 2",
            "measures": "3 m/s|3 m2",
        },
    ),
    (key("10 m/s"), {"right": "36 km/h|36 kph|36 KPH|36 KM/H|36 kmh-1|36 km an hour|22.4 mph"}),
    (key("10 m/s"), {"right": "10 ms⁻¹|10 metres a second|600 m/min", "measures": "10 ms"}),
    (key("1000 Hz"), {"right": "1 ms-1|1 kHz|1 khz|1000/s|1000 per second"}),
    (key("2 m2"), {"right": "20000 cm2|2 square metres|2 sq. m|2 metres squared|0.0002 ha"}),
    (key("2 m2"), {"wrong": "200 cm²", "measures": "2 m|2 mm|2 m3"}),
    (key("250 ml"), {"right": "250 cc|250 mL|250 ML|250 mls|¼ l|25 cl|250 cubic cm|0.25 dm³"}),
    (key("1500 kg"), {"right": "1.5 × 10³ kg|1500 Kg|1500 KG|1500 kgs|1500 kilos|1.5 t|1.5 Mg"}),
    (key("1500 kg"), {"ambiguous": "1.5 tons", "capitals": "1.5 mg"}),
    (key("5 mW"), {"right": "0.005 W|5 milliwatts", "capitals": "5 MW", "ambiguous": "5 mw"}),
    (key("5 N m"), {"right": "5 Nm|5 newton-metres|5 N.m", "measures": "5 nm"}),
    (key("5 nm"), {"measures": "5 Nm"}),
    (key("5 T"), {"other_kind": "5 t"}),
    (key("4700 Ω"), {"right": "4.7 kΩ|4.7 k\u2126|4700 Ohms|4.7 kohm|4700 V/A"}),
    (key("2 kWh"), {"right": "7.2 MJ|2 KWH|2 kwh|2 kW h|2 kilowatt hours", "measures": "2 kW"}),
    (key("4200 J/kg K"), {"right": "4200 J/kg°C|4.2 J/(g K)|4200 J/kg/K|4200 Jkg-1K-1|4200 J/kgK"}),
    (key("4200 J/kg K"), {"other_kind": "4200 (J/kg) K|4200 J K/kg"}),
    (key("1 MB"), {"right": "8 Mb|1000 KB|1 megabyte", "capitals": "1 Mb", "wrong": "1024 KiB"}),
    (
        key("20 °C"),
        {
            "right": "20°C|20 ºC|20℃|20 C|20°c|20 ° C|20 deg C|20 degrees Celsius|20 degrees"
            "|68°F|68 F|293.15 K|293 K",
            "wrong": "20°F|21 °C|294 K|69 °F|290 K|70 °F",
            "change": "20 K",
        },
    ),
    (key("-40 °F"), {"right": "−40 °C|233.15 kelvin"}),
    (key("0 °C"), {"right": "32°F|273 K", "wrong": "274 K|33 °F"}),
    (key("20.5 °C"), {"more_digits": "293.5 K|294 K"}),
    (key("20 change in °C"), {"right": "20 °C|20 K|36 °F", "wrong": "293.15 K|68 °F"}),
    (key("90 °"), {"right": "90°|90 degrees|π/2 rad|pi/2 radians|1.57 rad|1/4 turn|89° 60'"}),
    (key("90 °"), {"wrong": "π rad|90 rad", "measures": "90 °C", "missing": "π/2"}),
    (key("3.5 £"), {"right": "£3.50|£3.50p|£ 3.5|350p|350 pence|3.50 pounds|£3 50p"}),
    (key("3.5 £"), {"right": "3 pounds 50 pence"}),
    (key("3.5 £"), {"wrong": "3.50p|-£3.50", "missing": "3.50", "other_kind": "$3.50"}),
    (key("5000000 £"), {"right": "£5,000,000", "unreadable": "£5m|£5000k"}),
    (key("1200 £/kg"), {"right": "£1,200 per kg|£1 200/kg|£1.20/g|120 p/g"}),
    (key("8 UK pints"), {"right": "1 gallon|160 fl oz|4.54609 l", "wrong": "1 US gallon"}),
    (key("8 US pints"), {"right": "1 gallon|128 fl. oz.|231 in³", "wrong": "1 imperial gallon"}),
    (key("4.54609 l"), {"right": "8 UK pints", "ambiguous": "8 pints"}),
    (key("2 years"), {"right": "24 months", "in_unit": "730 days|104 weeks", "wrong": "2 days"}),
]  # fmt: skip

# Ours, and SymPy's. Its pint and quart are the US's, and its pound is the avoirdupois.
ALIKE = [
    {"m": si.m, "km": si.km, "cm": si.cm, "mm": si.mm, "µm": si.um, "nm": si.nm, "in": si.inch,
     "feet": si.foot, "yd": si.yard, "miles": si.mile},
    {"kg": si.kg, "g": si.g, "mg": si.mg, "µg": si.ug, "tonnes": si.tonne, "lb": si.pound},
    {"s": si.s, "ms": si.ms, "ns": si.ns, "min": si.minute, "hours": si.hour, "days": si.day},
    {"l": si.liter, "ml": si.ml, "cl": si.cl, "dl": si.dl, "US quart": si.quart},
    {"N": si.newton, "kN": 1000 * si.newton},
    {"Pa": si.pascal, "kPa": si.kPa, "bar": si.bar, "atm": si.atm},
    {"J": si.joule, "kWh": 1000 * si.watt * si.hour},
    {"W": si.watt, "mW": si.watt / 1000, "MW": 10**6 * si.watt},
    {"A": si.ampere}, {"V": si.volt}, {"Ω": si.ohm}, {"coulombs": si.coulomb}, {"Hz": si.hertz},
    {"farads": si.farad}, {"Wb": si.weber}, {"T": si.tesla}, {"H": si.henry}, {"S": si.siemens},
    {"mol": si.mol}, {"ha": si.hectare},
]  # fmt: skip
BASES = [si.m, si.kg, si.s, si.A, si.mol]

# Ours, mathjs's, and what to convert them to.
BEYOND_SYMPY = """
acre acre m^2, oz oz g, st stone kg, US_ton ton kg, US_gal gal l, US_fl_oz floz ml, Å angstrom m,
week week s, year year s, month month s, century century s, rad rad deg, arcsec arcsec deg,
rev cycle deg, lbf lbf N, mmHg mmHg Pa, Torr torr Pa, eV eV J, mAh mAh A*s,
GiB GiB bit, TB TB bit, cc cc l, mph mi/h m/s, kph km/h m/s
"""
# From the SI Brochure and NIST SP 811, for units that neither library has exactly.
BY_DEFINITION = {
    "1 UK pint": "568.26125 ml", "1 UK fl oz": "28.4130625 ml", "1 UK ton": "1016.0469088 kg",
    "1 kcal": "4184 J", "1 au": "149597870.7 km", "1 ly": "9460730472580.8 km",
    "1 knot": "1.852 km/h", "60 rpm": "360 °/s", "1 mM": "1 mol/m3", "1 Sv": "1 m2/s2",
    "0.00064516 psi": "4.4482216152605 Pa", "1 hp": "745.69987158227022 W",
}  # fmt: skip


@pytest.fixture(scope="module")
def mark(tmp_path_factory):
    script = bundle("src/marking/units/index.ts", tmp_path_factory.mktemp("units"))

    def mark(cases):
        said = node("--input-type=commonjs", "--eval", MARK_ALL, script, stdin=json.dumps(cases))
        return json.loads(said)

    return mark


def results(marks):
    return [each["result"] for each in marks]


def test_what_pupils_type(mark):
    cases = [
        (typed, member, wanted)
        for member, verdicts in VERDICTS
        for wanted, typings in verdicts.items()
        for typed in typings.split("|")
    ]
    faults = []
    for (typed, member, wanted), got in zip(cases, mark([case[:2] for case in cases]), strict=True):
        name, _, why = got.get("why", f".{got['result']}").partition(".")
        assert not name or why in section(name)
        if why.removeprefix("unmarked_") != wanted:
            faults.append(f"{typed} for {member}: {why}, not {wanted}")
    assert not faults, "\n".join(faults)


def test_only_another_dimension_or_size_is_wrong(mark):
    typings = ["5 kg", "5 Mm", "5 cm", "5", "5 apples", "5 MM", "m", "5 " + "m " * 5000]
    marks = mark([(typed, key("5 mm")) for typed in typings])
    assert results(marks) == ["wrong"] * 3 + ["unmarked"] * 5


def test_compound_units_convert_as_sympy_has_them(mark):
    in_bases = {
        name: sympy.nsimplify(si.convert_to(unit, BASES), rational=True).as_coeff_Mul()
        for alike in ALIKE
        for name, unit in alike.items()
    }
    chance = Random(1)

    def compound(groups, powers):
        names = [chance.choice(list(group)) for group in groups]
        size, measure = Fraction(1), 1
        for name, power in zip(names, powers, strict=True):
            size *= Fraction(str(in_bases[name][0])) ** power
            measure *= in_bases[name][1] ** power
        style = chance.choice(["{}^{}", "{}{}", "{}**{}"])
        terms = [*zip(names, powers, strict=True)]
        if chance.random() < 0.5:
            return " ".join(style.format(*term) for term in terms), size, measure
        above = " ".join(style.format(name, n) for name, n in terms if n > 0)
        below = " ".join(style.format(name, -n) for name, n in terms if n < 0)
        return above + f"/{below}" * bool(below), size, measure

    cases, expected = [], []
    for _ in range(600):
        groups = chance.sample(ALIKE, chance.randint(1, 3))
        powers = [chance.choice([1, 1, 2]), *chance.choices([1, -1, -1, -2], k=len(groups) - 1)]
        (asked, size, measure), (other, other_size, _) = (compound(groups, powers) for _ in "ab")
        asked = asked.replace("ms", "milliseconds")  # An author's `ms-1` is a speed.
        value = Fraction(chance.randint(1, 9999), chance.choice([1, 10, 7]))
        member, right = {"value": str(value), "unit": asked}, value * size / other_size
        slip = right * chance.choice([10, Fraction(1, 1000), -1, Fraction(103, 100)])
        unlike, _, other_measure = compound(groups, [powers[0] + 1, *powers[1:]])
        assert other_measure != measure
        cases += [(f"{right} {other}", member), (f"{float(right):.7e} {other}", member)]
        cases += [(f"{float(slip):.7e} {other}", member), (f"{value} {unlike}", member)]
        expected += ["right", "close", "wrong", "wrong"]
    faults = [
        (case, got)
        for case, wanted, got in zip(cases, expected, results(mark(cases)), strict=True)
        if (got == "wrong" if wanted == "close" else got != wanted)
    ]
    assert not faults, "\n".join(map(str, faults))


def test_the_other_units_agree_with_mathjs_or_their_definitions(mark):
    rows = [row.split() for row in BEYOND_SYMPY.split(",")]
    pairs = [[theirs, base.replace("bit", "b")] for _, theirs, base in rows]
    sizes = json.loads(node("--input-type=commonjs", "--eval", IN_MATHJS, json.dumps(pairs)))
    cases = [(typed, key(same, within="0")) for typed, same in BY_DEFINITION.items()]
    for (ours, _, base), size in zip(rows, sizes, strict=True):
        if base == "s" and ours != "week":
            size, base = size / (365.25 * 86400), "years"
        member = key(f"{size!r} {base}", within=str(Fraction(size) / 10**11))
        cases.append((f"1 {ours.replace('_', ' ')}", member))
    assert [
        case for case, got in zip(cases, mark(cases), strict=True) if got["result"] != "right"
    ] == []


def test_temperatures_convert_with_their_offsets(mark):
    chance, cases = Random(2), []
    for _ in range(200):
        celsius = Fraction(chance.randint(-2700, 9000), 10)
        scales = {"°C": celsius, "°F": celsius * 9 / 5 + 32, "K": celsius + Fraction("273.15")}
        asked, typed = chance.sample(sorted(scales), 2)
        for error in (0, 3):
            cases.append(
                (f"{float(scales[typed] + error)} {typed}", key(f"{scales[asked]} {asked}"))
            )
    got = results(mark(cases))
    assert set(got[::2]) == {"right"}
    assert "right" not in got[1::2]


def test_no_typing_breaks_it_and_none_without_a_five_is_five_metres(mark):
    chance = Random(3)
    pieces = [
        *"mmskgK°/^()-.,'\"£π²⁻ 0123e×",
        "per ",
        "square ",
        " squared",
        "h ",
        "\ud800",
        "9" * 9,
    ]
    typings = ["7" + "".join(chance.choices(pieces, k=chance.randint(1, 12))) for _ in range(3000)]
    got = results(mark([(typed, key("5 m")) for typed in typings]))
    assert set(got) == {"wrong", "unmarked"}
