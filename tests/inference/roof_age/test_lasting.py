import numpy as np

from inference.roof_age.lasting import MOST_ODDS, lasting_odds
from tests.support.suburb import centre_px, picture

FAINTLY_LIGHTER = (143, 120, 105)


def crops(lighter_years, years=range(7)):
    x, y = centre_px(14)
    coverings = {year: {14: FAINTLY_LIGHTER} for year in lighter_years}
    pictures = [picture(year, coverings.get(year), exposure=0.8 + 0.2 * (year % 3)) for year in years]
    return np.array(pictures)[:, y - 32 : y + 32, x - 32 : x + 32]


def test_a_faint_change_that_lasts_raises_the_odds_of_its_gap():
    odds = lasting_odds(crops([3, 4, 5, 6]))
    assert (np.argmax(odds), max(odds)) == (2, MOST_ODDS)


def test_exposure_one_odd_year_and_a_short_sequence_raise_nothing():
    assert lasting_odds(crops([])) == lasting_odds(crops([3])) == [1] * 6
    assert lasting_odds(crops([2], range(3))) == [1] * 2
