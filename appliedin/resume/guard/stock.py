"""The stock phrases of a letter: those that claim nothing, and those that claim something in passing."""

import re

SELF = re.compile(r"\bI\b|\b(?:[Mm]y|[Mm]e|[Mm]ine|[Mm]yself|[Ww]e|[Oo]ur)\b")
WISH = re.compile(
    r"(?i)(?:(?:that|this) is why |and |so )?I(?:'d| would| will)? (?:also |really |particularly )?"
    r"(?:(?:like|love)(?= to | the | your | an? |$)|welcome|hope|want|look forward|admire|appreciate"
    r"|be (?:glad|happy|excited|pleased|delighted))\b"
    r"|(?:(?:that|this) is why )?I(?:'m| am| was) (?:also |very |particularly |especially )?"
    r"(?:excited|eager|keen|drawn|interested|glad|pleased|happy|delighted|writing|applying|curious|impressed)\b"
    r"|what (?:draws|attracts|excites|interests|appeals to) me\b"
)
FEELING = re.compile(
    r"(?i)\b(?:appeals? to|interests?|excites?|draws?|drew|attracts?|attracted|matters? to"
    r"|resonates? with|stands? out to|stood out to|speaks? to) me\b"
    r"|\bcaught my (?:eye|attention)\b|\bmy (?:application|resume|interest|career)\b"
    r"|\bI (?:would like to|want to|hope to|enjoy(?! \w)|care about|am looking for|believe|think)\b"
    r"|\bI (?:could|can) (?=help|contribute|support|bring)"
)
OWN = re.compile(
    r"(?i)\bmy (.+?)(?= to (?:your|the|this|a|help|support|[A-Z])"
    r"| (?:would|could|can|will|is|are|has|match\w*|fit\w*|align\w*"
    r"|lines? up|maps?|relates?|appl(?:y|ies)|prepare[sd]?|gives?|seems?)\b|$)"
)
BOAST = re.compile(
    r"(?i)\b(?:as (?:an?|someone)|having|being|after \w+ing|again|continue \w+ing|keep \w+ing|return to|"
    r"(?:more|another|a second) (?!about|detail)|(?:like|as) before|expertise|track record|years|decades?"
    r"|(?:bring|apply|offer|put|share|use|leverage)(?:ing)? (?!my\b|th(?:is|at|ese|e same)\b|for\b|to\b))"
)
DENIAL = re.compile(r"I have(?: not|n't| never)(?: yet)? (?:worked (?:with|in)|used) ([\w+#.]+)(?: yet)?")
ASSERTION = re.compile(r"(?i)\b(?:say|tell you|report|note|confirm|mention|add)\b|\bshare that\b")
GREETING = re.compile(r"(?i)(?:dear|hello|hi|to whom|best|kind|warm|yours|sincerely|re:)\b")
# Courteous words make a claim too, when they are in the past or name a position: "I hired the team".
RECORD = re.compile(
    r"(?i)\b(?:manager|recruiter|committee|hiring|hired?)\b|\bexperience (?:in|with|of|as)\b"
    r"|\b(?:I|we)(?:'ve| have| had)\b(?! attached| enclosed)"
    r"|\b(?:I|we) (?:\w+ed|was|did|met|spoke|wrote|grew|made)\b"
    r"|\bI(?: am|'m) (?:an?|the)\b|\b(?:is|describes|fits) me\b|\b(?:I|and) (?:meet|match|fit|do)\b"
)
APPLYING = r"(?:position|role|post) of|(?:join\w*|appl\w+) [^,.]*?\b(?:as|for)(?: an?| the| your)?"
FINITE = re.compile(r"(?i)\b(?:is|are|needs?|seeks?|asks?|calls?|wants?|matters?|would|can|should|must)\b")
# Terms of work are the person's to offer, however politely they are put.
TERMS = re.compile(
    r"(?i)\b(?:relocat\w+|travel\w*|commut\w+|mov(?:e|ing) to|on[- ]?site|remote\w*|hybrid|weekends?|"
    r"overtime|salary|visa|sponsorship|notice period|"
    r"start (?:on|in|immediately|right|as soon)|full[- ]time|part[- ]time)\b"
)
# An employer's wish, turned into a description of the writer.
OFFER = re.compile(r"(?i)\byou(?: would| will|'ll|'d| can)? (?:be )?(?:get|gain|find|hir(?:e|ing)\b)")
MATCH = re.compile(r"(?i)\b(?:match|fit|align|lines? up|overlap|mirror|suit|close to)\w*[^,]* my\b|^my\b")
