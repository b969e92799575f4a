"""The building blocks of requests and answers. They are checked, typed and documented once."""

from datetime import UTC, date, datetime
from typing import Annotated, Any

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field, StringConstraints
from pydantic.config import JsonDict

from accounting.chips import ChipCount
from accounting.models.jackpots import JACKPOT_NAME_PATTERN
from casino.staff.models import USERNAME_PATTERN
from casino.tables.models.tables import GAME_KEY_PATTERN, MOST_PLACES, TABLE_CODE_PATTERN
from games.bets import MAX_SEATS
from games.money import MAX_AMOUNT


class Body(BaseModel):
    """Nothing is coerced or ignored: 10.5 is not an amount, and a misspelt field is an error."""

    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)


class Query(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Answer(BaseModel):
    model_config = ConfigDict(
        from_attributes=True,
        validate_by_name=True,
        serialize_by_alias=True,
        json_schema_serialization_defaults_required=True,
        defer_build=True,
    )


def example(**fields: Any) -> ConfigDict:
    """A `model_config` that shows these fields in the OpenAPI document."""
    return ConfigDict(json_schema_extra={"examples": [fields]})


def example_cosigner(username: str = "dana") -> dict[str, str]:
    return {"username": username, "password": "their own password"}


Money = Annotated[int, Field(json_schema_extra={"x-unit": "cents"})]
Flow = Annotated[int, Field(json_schema_extra={"x-unit": "cents", "x-total": "sum"})]
"""Money that adds up down a download's column, as balances, limits and averages do not."""
CountedFlow = Annotated[int, Field(json_schema_extra={"x-unit": "cents", "x-total": "counted"})]
"""A `Flow` that is null while a shift awaits its count, which makes the total a partial one."""
Tally = Annotated[int, Field(json_schema_extra={"x-total": "sum"})]
Ratio = Annotated[float, Field(json_schema_extra={"x-unit": "ratio"})]
PAGING: JsonDict = {"x-download": "never"}
LEADS_EACH_ROW: JsonDict = {"x-download": "lead"}
Amount = Annotated[Money, Field(ge=0, le=MAX_AMOUNT)]
PositiveAmount = Annotated[Money, Field(ge=1, le=MAX_AMOUNT)]
SignedAmount = Annotated[Money, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT)]

Number = Annotated[int, Field(ge=1, le=999_999_999)]
SeatNumber = Annotated[int, Field(ge=1, le=MAX_SEATS)]
PlaceNumber = Annotated[int, Field(ge=1, le=MOST_PLACES)]
"""A seat at any kind of table."""
TableCode = Annotated[str, StringConstraints(pattern=TABLE_CODE_PATTERN)]
Username = Annotated[str, StringConstraints(pattern=USERNAME_PATTERN)]
Password = Annotated[str, StringConstraints(min_length=1, max_length=200)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=120)]
Label = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40)]
JackpotName = Annotated[str, StringConstraints(to_lower=True, pattern=JACKPOT_NAME_PATTERN)]
GameKey = Annotated[str, StringConstraints(pattern=GAME_KEY_PATTERN)]
Note = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]
Encoding = Annotated[
    str,
    StringConstraints(strip_whitespace=True, max_length=40),
    Field(description="Of a text file, such as `utf-8` or `cp1250`. Default: worked out."),
]
GamingDay = Annotated[date, Field(ge=date(2000, 1, 1), le=date(2199, 12, 31))]
Moment = Annotated[
    AwareDatetime,
    Field(ge=datetime(2000, 1, 1, tzinfo=UTC), lt=datetime(2200, 1, 1, tzinfo=UTC)),
    # RFC 3339 allows larger offsets than PostgreSQL does.
    AfterValidator(lambda moment: moment.astimezone(UTC)),
]

ONE_PER_SEAT = Field(min_length=1, max_length=MAX_SEATS)


class Credentials(Body):
    username: Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, max_length=40)]
    password: Password


class Cosigned(Body):
    cosigner: Credentials = Field(description="A second person, who proves who they are.")


class ChipLine(Body):
    denomination: PositiveAmount
    count: Annotated[int, Field(ge=0, le=100_000)]


class WithChips(Body):
    chips: Annotated[list[ChipLine], Field(max_length=20)]

    def counted(self) -> list[ChipCount]:
        return [{"denomination": line.denomination, "count": line.count} for line in self.chips]


class Chips(Answer):
    denomination: Money
    count: Tally
