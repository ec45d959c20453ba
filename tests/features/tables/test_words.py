"""The words that the reader knows in headings and in names."""

import pytest

from game.features.tables.reader import names
from game.features.tables.reader.headings import read_heading
from game.features.tables.reader.values import is_blank

FIELDS = {
    "country": "Country|Country Name|Countries|Nation|Country or Area|Country or territory|"
    "Country/Territory|Country (or dependency)|Country or dependency|Territory|country value|País|"
    "Pays|Land|Paese|Țara|Країна",
    "name": "Name|name.common|Location|Entity|Place|Nombre|Nom|Nome|Nume|Назва",
    "thing": "State|Province|County|City|Town|Mountain|Peak|River|Lake|Island|Pet|Animal|"
    "Bundesland|Stadt|Berg|Estado|Provincia|Ciudad|Montaña|Département|Ville|Montagne|Città|"
    "Montagna|Cidade|Județ|Oraș|Munte|Область|Місто|Гора",
    "code": "Code|ISO|ISO2|ISO3|iso_code|ISO2 code|ISO3 code|Country Code|Alpha-2|Alpha-3|"
    "Alpha-2 code|Alpha-3 code|iso_alpha|ISO alpha-2|ISO alpha-3|ISO_A2|ISO_A3|ISO 3166|ISO 3166-1|"
    "ISO 3166-1 alpha-2|ISO 3166-1 alpha-3|cca2|cca3|countryiso3code|Código|Codice|Cod|Код",
    "population": "Population|Pop.|Total population|Population, total|Population estimate|POP_EST|"
    "Inhabitants|People|Residents|Población|Población total|Habitantes|Habitants|"
    "Population totale|Einwohner|Einwohnerzahl|Bevölkerung|População|Popolazione|Abitanti|"
    "Populație|Populația|Locuitori|Населення|Чисельність населення",
    "difficulty": "Difficulty|Level|Difficulty level|Dificultad|Difficulté|Schwierigkeit|"
    "Dificuldade|Difficoltà|Dificultate|Складність",
    "region": "Region|Continent",
    "year": "Year|Time|TIME_PERIOD|Date|Jahr|Año|Année|Anno|An|Anul|Рік",
    "indicator": "Indicator|Indicator Name|indicator value|Series|Series Name",
    "value": "Value|OBS_VALUE|Wert|Valor|Valeur|Valore|Valoare|Значення",
    "index": "Rank|Ranking|No.|Nr.|N|ID|Index|Unnamed: 0|Numeric code|ccn3|ISO num|M49|Time Code|"
    "decimal|Rang|Platz|Puesto|Pos.|Position|Posizione|Loc|Місце",
}
SCALES = {
    10**9: "billion|billions|bn|Milliarde|Milliarden|milliard|milliards|Mrd.|miliardi|miliarde|"
    "miliardo|bilhões|bilhão|mil millones|млрд|мільярдів",
    10**6: "million|millions|Millionen|Mio.|mn|M|mill.|millón|millones|milione|milioni|milhões|"
    "milhão|milioane|mln|млн|мільйонів|1,000,000|1000000",
    10**3: "thousand|thousands|Tausend|Tsd.|millier|milliers|mille|miles|migliaia|mila|milhares|"
    "mii|k|тис.|тисяч|000s|1000|1,000",
    0: "mil|billones|Billionen|bilioni|hundreds|lakh|crores|100|x1000|thousand million",
}
RATES = (
    "%|‰|a/b|per head|pro Kopf|par an|por año|pe an|"
    "je Haus|на особу|km2|км2|sq mi|density|percent|growth"
)
TOTALS = (
    "Total|Grand Total|Sum|All|World|World total|Total général|Total mundial|Mundo|Suma|Monde|"
    "Ensemble|Somme|Welt|Insgesamt|Gesamt|Summe|Zusammen|Totale|Mondo|Soma|Totais|Lume|Lumea|Світ|"
    "Усього|Всього|Разом"
)
GROUPS = (
    "income|countries|economies|region|regions|total|average|Union|members|OECD|IDA|IBRD|excluding|"
    "dividend|Euro area|small states|Sub-Saharan|Middle East|Latin America|World"
)
GROUP_CODES = (
    "AFE AFW ARB CEB CSS EAP EAR EAS ECA ECS EMU EUU FCS HIC HPC IBD IBT IDA IDB IDX INX LAC LCN "
    "LDC LIC LMC LMY LTE MEA MIC MNA NAC OED OSS PRE PSS PST SAS SSA SSF SST TEA TEC TLA TMN TSA "
    "TSS UMC WLD wld"
)


@pytest.mark.parametrize("field", FIELDS)
def test_a_column_is_known_under_each_of_its_headings(field):
    assert [text for text in FIELDS[field].split("|") if read_heading(text).field != field] == []


@pytest.mark.parametrize("scale", SCALES)
def test_each_word_for_a_scale_gives_that_scale_or_none_if_it_is_unclear(scale):
    words = SCALES[scale].split("|")
    assert [word for word in words if read_heading(f"Population ({word})").scale != scale] == []


@pytest.mark.parametrize("word", ["in", "en", "em", "у", "в"])
def test_a_scale_may_follow_its_heading_without_brackets(word):
    assert read_heading(f"Population {word} mln").field == "population"


def test_a_population_with_a_word_for_a_rate_is_none():
    assert [word for word in RATES.split("|") if read_heading(f"Population ({word})").field] == []


@pytest.mark.parametrize(
    ("text", "label", "year"),
    [
        ("Area in 2020", "Area", 2020),
        ("Area (2020)", "Area", 2020),
        ("Area [2020]", "Area", 2020),
        ("Area (km2 2020)", "Area (km2)", 2020),
        ("Area, est. 2020", "Area", 2020),
        ("Area 2020 est.", "Area", 2020),
        ("area_1500", "area", 1500),
        ("2199 - Area", "Area", 2199),
        ("2020 [YR2020]", "", 2020),
        ("Change 2010-2020", "Change 2010-2020", 0),
        ("Area 1499", "Area 1499", 0),
        ("Area 2200", "Area 2200", 0),
        ("Area 20201", "Area 20201", 0),
    ],
)
def test_a_single_year_is_taken_out_of_a_heading(text, label, year):
    assert read_heading(text)[1:3] == (label, year)


def test_a_total_is_known_in_every_language():
    assert [name for name in TOTALS.split("|") if not names.is_total(name)] == []
    assert not names.is_total("Total Recall")


def test_a_group_of_countries_is_known_by_a_word_or_by_its_code():
    assert [word for word in GROUPS.split("|") if not names.is_group(f"Some {word}", "")] == []
    assert [code for code in GROUP_CODES.split() if not names.is_group("Some", code)] == []
    assert [names.is_group(name, "") for name in ("Africa (UN)", "Florida")] == [True, False]


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("St Lucia", "Saint Lucia"),
        ("Korea, Rep.", "The Republic of Korea"),
        ("Dem. Yemen", "Democratic Yemen"),
        ("Cook Is.", "Cook Islands"),
        ("Trinidad & Tobago", "Trinidad and Tobago"),
        ("U.S.A.", "usa"),
        ("Côte d’Ivoire", "Cote dIvoire"),
        ("Côte d'Ivoire", "Cote dIvoire"),
    ],
)
def test_two_spellings_are_one_name(short, long):
    assert names.name_key(short) == names.name_key(long)


@pytest.mark.parametrize("name", ["Chad[1]", "Chad [note 2]", "Chad*", "Chad †", "Chad‡", "Chad**"])
def test_a_footnote_is_no_part_of_a_name(name):
    assert (names.without_footnotes(name), names.without_footnotes("[1]")) == ("Chad", "[1]")


def test_a_code_is_a_countrys_or_one_that_is_free_for_anybody():
    codes = ["ro", "ROU", "AA", "QM", "QZ", "xa", "ZZ", "QL", "ZY", "R"]
    assert [code for code in codes if not names.could_be_code(code)] == ["QL", "ZY", "R"]


@pytest.mark.parametrize("cell", ["n.a.", "None", " [1] "])
def test_further_signs_for_a_missing_figure(cell):
    assert is_blank(cell)
