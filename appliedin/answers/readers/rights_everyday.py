"""Everyday ways of asking about work rights, put into the terms that forms usually have."""

_FIRM = r"(?:us|EMPLOYER|(?:the|our|an?|your) (?:company|employer))"
_PAPERS = r"(?:an? |your )?(?:work |employment )?(?:visas?|work permit)"
_HELP = r"(?:(?:our|EMPLOYER|any) )?(?:help|assistance|support)"
_GET = r"(?:arrange|get|obtain|secure|apply for|renew|extend)"
_GETTING = r"(?:arranging|getting|obtaining|securing|applying for|renewing|extending)"
_RIGHT = r"your (?:right|ability|eligibility|authori[sz]ation) to work"

# In order: the employer's need becomes the person's, and help with papers becomes sponsorship.
STANDARD_TERMS = {
    r"^(?:would|will|do|does) (?:we|EMPLOYER) (?:need|have) to(?=.* you)": "will you need us to",
    r"^(?:would|will) (?:hiring|employing) you (?:require|involve)": "will you require",
    rf"^(?:is|does) {_RIGHT}(?=.* depend(?:ent)? on)": "do you need to work",
    rf"depend(?:ent)? on(?: {_FIRM}(?= sponsoring))?(?= sponsor\w+| {_PAPERS})": "",
    r"(?<=sponsoring )you": "",
    rf"(?<=to )(?:help (?:you )?with {_PAPERS}|{_GET} (?:you {_PAPERS}|{_PAPERS} for you)|"
    r"do anything immigration related)": "sponsor a visa",
    rf"{_HELP}(?: from {_FIRM})? (?:with|(?:(?:in|with) )?{_GETTING}(?: or {_GETTING})?|"
    rf"to {_GET}(?: or {_GET})?) {_PAPERS}": "visa sponsorship",
    r"(?<=visa )help|(?<=immigration )help": "support",
    r"(?<=sponsor )or transfer(?= a)": "",
    r"(?<=to )(?:keep|carry on) working|(?<=to )(?:stay|remain) employed": "continue to work",
    r"before you (?:can|could) (?:start|begin)(?= working)": "to begin",
    r"take(?: up)? (?:a job|employment)(?= in)": "work",
    r"(?:on a long term basis|long term)(?= without)": "indefinitely",
    r"(?<=need )an? (?:visa )?sponsor(?!.* visa)": "sponsorship",
    r"in the (?:years ahead|coming years|long run)": "in the future",
    r"at some (?:point|stage)$": "in the future",
    r"(?<=permitted )by law|(?<=allowed )by law": "",
    r"(?<=right to )be employed": "work",
    r"(?<=are you )free(?= to work.* without (?:visa )?sponsorship)": "able",
    r"(?<=your employment )ever(?= require)": "now or in the future",
    r"(?<=have )no(?= right to work)": "not",
}
