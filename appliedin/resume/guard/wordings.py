"""Turns of phrase that say the same thing, brought to one wording before a line is cut into tokens."""

import re
from collections.abc import Callable

_SPAN = "minute|hour|day|week|month|quarter|year|semester"
_SERVED = "(?:[Ss]erved|[Aa]cted) as"
_GROUP = "team|crew|group|staff|class|cohort"
_MOVES = "migration|move|transition|conversion|translation"
_RULES = (
    "standards|procedures|guidelines|protocols?|regulations|requirements|specifications|codes?|policy|rules"
)
_WHO = r"(?:\S+ ){1,4}?"
_USES = (
    "track|monitor|see|view|record|log|book|pay|order|find|search|compare|submit|share|manage|access|check|"
    "create|run|deploy|update|review|plan|schedule|spot|upload|request|send"
)
_WORDINGS: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    # Spelling.
    (r"(?<=\w)'s\b|(?<=s)'(?!\w)", ""),
    (r"(?<=\w)n't\b", " not"),
    (r"\b([Rr]e|[Pp]re|[Mm]ulti)-(?=[a-z])", r"\1"),
    (r"\b([Cc]o)(?=author|found|wr[oi]t|lead|led\b|design|manag|chair|develop)", r"\1-"),
    (r"\bU\.([SK])\.", r"U\1"),
    (r"\b(Sr|Jr|Dr|St|Inc|Ltd|vs|sq|ft)\.", r"\1"),
    (r"\bA/B\b", "AB"),
    (r"\b([A-Z][a-z]+)/(?=[A-Z][a-z]+ (?!and |to |for |in |on |with )[a-z])", r"\1 "),
    (r"\b(?:API |(?<=REST )|(?<=RESTful ))endpoints\b", "APIs"),
    (r"->", "→"),
    (r" - ", " — "),
    # Figures and spans of time.
    (r"\b(?:valued|worth) between (\S+) and ", r"ranging from \1 to "),
    (r"\bbetween (\S*\d\S*) and (?=\S?\d)", r"\1 to "),
    (r"(?<=[\d%])[-–](?=[$€£]?\d)", " to "),
    (r"(?i)\b(\w+ )(\w+s) (?:in a row|running)\b", r"\1consecutive \2"),
    (r"(?i)\b(?:an )?average of (?=\S)", "on average "),
    (r"\b(?:with an? (?:total|combined) value of|worth a (?:total of|combined))\b", "totaling"),
    (r"\ba combined (?=\S?\d)", "a total of "),
    (rf"(?i)\ban? (\S+)[- ]({_SPAN}) (?:period|span|time ?frame|window|stretch)\b", r"\1 \2s"),
    (rf"(?i)\ba (?:period|span) of (?=\S+ (?:{_SPAN})s)", ""),
    (r"(?i)\b(in|within|for|over|after|under) a (day|weekend|week|month|year)\b", r"\1 one \2"),
    (rf"\bonce (?=(?:a|per|each|every) (?:{_SPAN}|term|shift)\b)", ""),
    (r"\b(?:for|on) (?:each|every) (?!of\b)|\b(?:each|every) (?=pay period|sprint|cycle)", "per "),
    (r"\b(in|during) year one\b", r"\1 the first year"),
    (
        r"\b(Level|Tier|Phase|Grade|Class|Type|Stage) (I{1,3})\b(?!')",
        lambda found: f"{found[1]} {len(found[2])}",
    ),
    (r"\bwithout (?:any|a single)\b", "without"),
    (r"\b(\d{1,3}(?:\.\d+)?)s\b", r"\1 seconds"),
    (r"\bFY ?'?(?:20)?(\d\d)\b", r"FY20\1"),
    (r"\bhalf a year\b", "6 months"),
    (r"\b(in|within|for|over) (?:12|twelve) months\b", r"\1 one year"),
    (r"\b(from [\d.]+)( to [\d.]+ ?(?:%|percent))", r"\1%\2"),
    (r",? \(?(?:up|down) from ([^(),;]+)\)?", r" from \1"),
    (r"\b(\d\d)th[- ]percentile (?=latency|response)", r"p\1 "),
    (r"\bmonthly close\b", "month-end close"),
    (r"\b(?:[Kk]ept|[Mm]aintained|[Dd]id) the books\b", "handled bookkeeping"),
    (r"\ba single\b", "one"),
    (r"\ba pair of\b", "two"),
    (r"\bby (?:a|one)[ -]quarter\b", "by 25%"),
    (r"\b(?:just|only) (?=\S+ (?:day|week|month|hour|minute)s\b)(?!under|over)", ""),
    (r"\bahead of (?:the )?deadline\b|\bbefore (?:the )?deadline\b", "early"),
    (r"\bahead of (?!schedule|time|plan|target|budget|quota|forecast|goal|\S*\d)(?=[a-z])", "before "),
    (r"(?<=s )pre(release|launch)(?=$|[,.;])", r"before \1"),
    (r"\b(\w+(?:st|nd|rd|th))[- ]graders\b", r"\1-grade students"),
    # Teams.
    (r"\b([Aa]s) one of (\w+) (team|crew) members\b", r"\1 part of a \3 of \2"),
    (r"\b(\d+) crew members\b", r"a crew of \1"),
    (r"\b([Aa]s) one (?:member )?of (?=an? )", r"\1 part of "),
    (r"^(?:(?:Was|Served as|Worked as) (?:a )?)?(?:[Pp]art|[Mm]ember) of ", "As part of "),
    (
        r"^(?:Participated in|Took part in|Contributed to|(?:Served|Sat) on) "
        rf"(?=(?:an?|the) (?:\S+ ){{0,2}}(?:{_GROUP}|committee)(?: of \S+)? (?:that|which|\w+ing) )",
        "As part of ",
    ),
    (rf"\b(\w+)-(?:person|member|strong) ({_GROUP}) of (?=[a-z])", r"\2 of \1 "),
    (
        rf"^Worked (?:in|on|within|as part of) (an? (?:\S+ )?(?:{_GROUP})(?: of \S+)?) to help ",
        r"As part of \1, helped ",
    ),
    # Verbs with their small words.
    (r"\b[Pp]roof[- ]of[- ][Cc]oncept\b", "prototype"),
    (
        r"\b(?:[Bb]uilt|[Dd]eveloped|[Cc]reated) a prototype (?!(?:of|for|in|with|that|to|and|using)\b)",
        "prototyped a ",
    ),
    (r"\b(?:(?:is|has) )?yet to be\b", "not yet"),
    (r"\b(?:in use (?:at|by|in|across)|used (?:at|across)(?= \d))\b", "used by"),
    (r"(?<=\w) (?:supporting|that supports) (?=\d+ )", " serving "),
    (r"(?<=\w) (?:powering|that powers?) (?=an? |the )", " for "),
    (
        rf"\b(\w+)-to-(\w+) ({_MOVES})( of(?: (?!(?:in|with\w*|as|on|for|and|by)\b)[\w,]+)+)?",
        r"\3\4 from \1 to \2",
    ),
    (r"\b([Bb]rought|[Bb]ringing|[Dd]rove|[Dd]riving) ((?:\S+ ){1,7}?)(down|up) ", r"\1 \3 \2"),
    (r"\b(?:that|which) include[sd]?\b", "including"),
    (rf",? so (?:that )?({_WHO})(?:could|can) (?!not )", r", enabling \1to "),
    (rf",? (?:(?:that|which) lets?|letting|to let) ({_WHO})(?=(?:{_USES})\b)", r", enabling \1to "),
    (r"(?<=\w),? (?:(?:that|which) (?:allow|enable)\w*|allowing|enabling) ", ", enabling "),
    (r"(?<=\bwho )(?:went on to|later) ", ""),
    (r"\b(?:al)?though (?=not |never )", "but "),
    (
        r"(?i)\b((?:train|taught|teach|instruct|coach|educat)\w* (?:\S+ ){1,6}?)(?:(?:on |in )?how )?to use ",
        r"\1on ",
    ),
    (r"\b(on|in) (?:the use of|using) ", r"\1 "),
    (r",? (?:supervised|overseen|guided) by (?=an? |the )", " under the supervision of "),
    (r"\b(?:[Ff]illed|[Ss]tood) in for\b", "covered for"),
    (
        rf"\b{_SERVED} (?:an? )?(mentor|tutor|precept|advis|coach)(?:[eo]r)? (?:to|for) ",
        r"\1ed ",
    ),
    (rf"\b{_SERVED} (?:an? |the )?liaison (?=with|between)", "liaised "),
    (r"\b(?:[Bb]rought|[Kk]ept) ((?:\S+ ){1,4}?)(?:up to date|up-to-date|current\b(?! \w+s))", r"updated \1"),
    (r"\b(?:that|which) (?:has|had|have|featured?s?|contain(?:s|ed)?) (?=an? |no |\S?\d)", "with "),
    (r"(?<=\w) (?:featuring|containing|doing(?= [$€£]))\b", " with"),
    (
        rf"\b(?:following|adhering to|complying with|in adherence to|for compliance with|(?<=s )against) "
        rf"(?=(?:\S+ ){{0,3}}(?:{_RULES})\b)",
        "per ",
    ),
    (r"(?<=s )to (?=(?:[A-Z]\S* ){1,3}(?:standards|specifications|code)\b)", "per "),
    (r"(?:, (?:al)?though|, but|;) it (?:has|was|is) (?=not |never )", ", "),
    (r", written in ([A-Z]\S*),(?= that| which)", r" in \1"),
    (r"\b[Pp]ut ((?:\S+ ){1,5}?)in place\b", r"set up \1"),
    (r"\bat the direction of\b", "under the direction of"),
    (r"\b(\w+)-free\b", r"with no \1"),
    (r"\bfree (?:of|from) (?!charge)", "with no "),
    (r"(?<=\s)([A-Z][\w+#.]*)-(?:based|powered)\b", r"\1"),
)


def reworded(text: str) -> str:
    for pattern, wording in _WORDINGS:
        text = re.sub(pattern, wording, text)
    return text
