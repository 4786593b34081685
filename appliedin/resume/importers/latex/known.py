"""What is known of LaTeX's commands and of the popular resume classes, whose own files are never read."""

from appliedin.resume.importers.lines import words

# How many arguments hold no text.
_SILENT = {
    1: "vspace hspace color pagestyle thispagestyle usepackage RequirePackage documentclass "
    "geometry label ref cite nocite includegraphics hypersetup setlist fontfamily fontspec setmainfont "
    "setsansfont linespread urlstyle pagenumbering columnratio moderncvstyle moderncvcolor moderncvtheme "
    "moderncvicons photo bibliography bibliographystyle addbibresource fontdir faIcon phantom hphantom "
    "vphantom textcolor colorbox raisebox scalebox parbox needspace Needspace addvspace enlargethispage "
    "selectlanguage cline rowcolor cellcolor ding setstretch fancyhf fancyfoot lfoot cfoot rfoot "
    "AtBeginDocument tikzset foreignlanguage hyperlink mynames extracolsep graphicspath newlength "
    "newcounter stepcounter vcenter date newsavebox setcolumnwidth",
    2: "setlength addtolength setcounter rule colorlet multicolumn multirow "
    "resizebox photoR photoL setbool newcolumntype settowidth fcolorbox PassOptionsToPackage addtocounter "
    "sbox savebox",
    3: "definecolor makecvfooter addcontentsline",
    4: "titlespacing",
    5: "titleformat",
}
SILENT = {name: count for count, names in _SILENT.items() for name in names.split()}
ENVIRONMENT_ARGUMENTS = {
    "tabular": 1,
    "tabular*": 2,
    "tabularx": 2,
    "tabulary": 2,
    "longtable": 1,
    "minipage": 1,
}
ENVIRONMENT_ARGUMENTS |= {
    "multicols": 1,
    "paracol": 1,
    "list": 2,
    "adjustwidth": 2,
    "spacing": 1,
    "supertabular": 1,
}
ENVIRONMENT_ARGUMENTS |= {"adjustbox": 1, "textblock": 1, "thebibliography": 1, "otherlanguage": 1}
SIZES = {"HUGE": 18, "Huge": 14, "huge": 10, "LARGE": 7, "Large": 4, "large": 2, "normalsize": 0}
BREAKS = frozenset(("\\", "newline", "linebreak", "tabularnewline", "cr"))
GAPS = frozenset(
    ("par", "medskip", "bigskip", "smallskip", "divider", "newpage", "clearpage", "switchcolumn")
)
TABS = frozenset(
    ("hfill", "quad", "qquad", "hfil", "dotfill", "tab", "cleaders", "leaders", "enspace", ">", "hspace")
)
ACCENTS = frozenset("`'^\"~=.cvuHkr")
SYMBOLS = {"LaTeX": "LaTeX", "TeX": "TeX", "textbar": "|", "vert": "|", "mid": "|", "|": "|", "cdotp": "·"}
SYMBOLS |= {"sim": "~", "bullet": "•", "cdot": "·", "diamond": "⋄", "today": "", "-": "", "/": "", "!": ""}
SYMBOLS |= dict.fromkeys((",", ";", ":", " ", "\n", "space", "thinspace", "enskip"), " ")

_COMMON = r"""
\def\textbf#1{{\bfseries#1}} \def\textit#1{{\itshape#1}} \def\emph#1{{\itshape#1}} \def\textsl#1{{\itshape#1}}
\def\url#1{\href{#1}{#1}} \newcommand\makebox[2][]{#2} \def\ifthenelse#1#2#3{#3}
\def\author#1{\@name{#1}} \def\title#1{\@top{#1}} \def\firstname#1{\@name{#1}} \def\familyname#1{\@name{#1}}
\def\lastname#1{\@name{#1}} \def\name#1{\@name{#1}} \def\address#1{\@top{#1}} \def\email#1{\@top{#1}}
\newcommand\phone[2][]{\@top{#2}} \def\mobile#1{\@top{#1}} \def\homepage#1{\@top{#1}}
\def\tagline#1{\@top{#1}}
\def\position#1{\@top{#1}} \def\extrainfo#1{\@top{#1}} \def\personalinfo#1{\@top{#1}}
\def\github#1{\@account{github}{#1}} \def\linkedin#1{\@account{linkedin}{#1}}
\def\gitlab#1{\@account{gitlab}{#1}}
\def\twitter#1{\@account{twitter}{#1}} \def\orcid#1{\@account{orcid}{#1}}
\def\namesection#1#2#3{\@name{#1 #2}\@top{#3}} \def\runsubsection#1{\par\textbf{#1}\hfill}
\def\descript#1{#1\\}
\def\location#1{\\#1\\} \def\cvtag#1{#1\hfill} \def\cvskill#1#2{\\#1: #2\\}
\newcommand\cvevent[4]{\par\textbf{#1}\\#2\\#3\hfill#4\\} \def\cvachievement#1#2#3{\par\textbf{#2}\\#3\par}
\newenvironment{rSection}[1]{\section{#1}}{\par}
\newenvironment{rSubsection}[4]{\par\textbf{#1}\hfill#2\\\textit{#3}\hfill#4\begin{itemize}}{\end{itemize}}
"""
_MODERNCV = r"""
\def\name#1#2{\@name{#1 #2}} \def\address#1#2#3{\@top{#1, #2, #3}} \newcommand\social[2][]{\@account{#1}{#2}}
\def\quote#1{\@top{#1}} \def\born#1{\@top{#1}}
\newcommand\cventry[7][]{\par\textbf{#3}\hfill#4\hfill#5\hfill#2\\#6\\#7\par}
\newcommand\cvitem[3][]{\par\textbf{#2}\hfill#3\par} \def\cvline{\cvitem} \def\cvlanguage{\cvitemwithcomment}
\newcommand\cvitemwithcomment[4][]{\par#2: #3\hfill#4\par} \def\cvcomputer{\cvdoubleitem}
\newcommand\cvdoubleitem[5][]{\cvitem{#2}{#3}\cvitem{#4}{#5}} \newcommand\cvlistitem[2][]{\par• #2\par}
\newcommand\cvlistdoubleitem[3][]{\cvlistitem{#2}\cvlistitem{#3}} \newcommand\link[2][]{\href{#2}{#1}}
\newcommand\httplink[2][]{#2} \def\cvcolumn#1#2{\par\textbf{#1}\\#2\par}
\def\recipient#1#2{\section{Letter}#1\\#2\par}
"""
_AWESOME = r"""
\def\name#1#2{\@name{#1 #2}} \def\quote#1{\@top{#1}}
\def\cventry#1#2#3#4#5{\par\textbf{#2}\hfill#3\\#1\hfill#4\\#5\par}
\def\cvsubentry#1#2#3#4{\par#1\hfill#2\hfill#3\\#4\par}
\def\cvhonor#1#2#3#4{\par#1\hfill#2\hfill#3\hfill#4\par}
"""
_ALTACV = r"""
\def\location#1{\@top{#1}} \def\mailaddress#1{\@top{#1}} \def\cvskill#1#2{\\#1\\} \def\wheelchart#1#2#3{}
\def\cvref#1#2#3{\par\textbf{#1}\\#2\\#3\par} \newcommand\printinfo[2]{\@top{#2}} \def\NewInfoField#1#2{}
"""
_FRIGGERI = r"""
\def\header#1#2#3{\@name{#1 #2}\@top{#3}}
"""
_DEVELOPERCV = r"""
\def\icon#1#2#3{\@top{#3}} \def\slashsep{, }
"""
ACCOUNTS = {"linkedin": "linkedin.com/in/", "github": "github.com/", "gitlab": "gitlab.com/"}
ACCOUNTS |= {"twitter": "twitter.com/", "orcid": "orcid.org/"}


def prelude(document_class: str) -> str:
    """Definitions that stand in for the class's own, and print the same facts in a plain layout."""
    name = "".join(words(document_class))
    classes = {"moderncv": _MODERNCV, "awesome": _AWESOME, "russell": _AWESOME, "altacv": _ALTACV}
    classes |= {"friggeri": _FRIGGERI, "developercv": _DEVELOPERCV}
    return _COMMON + next((macros for known, macros in classes.items() if known in name), "")
