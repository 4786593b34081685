from appliedin.resume.schema import Resume

MARKUP = '#read("/x") $x^2$ *bold* _it_ @ref <label> `raw` \\ // note /* ] = "q" -- ~ &amp; <w:t>'


def full():
    """Something in every field of the schema."""
    dated = {"startDate": "2016-02", "endDate": "2019-11-30"}
    return Resume.model_validate(
        {
            "basics": {
                "name": "Zoë Li-O'Neill",
                "label": "Ward Manager",
                "email": "zoe@example.org",
                "phone": "+44 (0)20 7946 0958",
                "url": "zoe.example.org",
                "summary": "Registered nurse with an office workflow certification and nine years on wards.",
                "location": {
                    "address": "4 Mill Lane",
                    "city": "Leeds",
                    "region": "Yorkshire",
                    "postalCode": "LS1 4AB",
                },
                "profiles": [
                    {"network": "Mastodon", "username": "zoeli"},
                    {"url": "https://example.org/in/zoe/"},
                ],
            },
            "work": [
                {
                    "name": "Aire Valley Hospital",
                    "position": "Senior Staff Nurse",
                    "location": "Bradford",
                    "url": "https://aire.example.org",
                    "description": "A 600-bed teaching hospital",
                    "summary": "Night lead for two wards.",
                    "startDate": "2019-12",
                    "highlights": [
                        "Cut falls by a third",
                        "Wrote the guide at https://example.org/guide?a=1&b=2.",
                    ],
                }
            ],
            "volunteer": [
                {"organization": "Street Aid", "position": "First Aider", "highlights": ["Covered races"]}
                | dated
            ],
            "projects": [
                {"name": "Handover Cards", "description": "Pocket checklists", "keywords": ["SBAR", "Audit"]}
            ],
            "education": [
                {
                    "institution": "Wharfe University",
                    "studyType": "BSc",
                    "area": "Adult Nursing",
                    "score": "First class",
                }
                | {
                    "courses": ["Pharmacology", "Ethics"],
                    "highlights": ["Year representative"],
                    "endDate": "2016",
                }
            ],
            "skills": [
                {"name": "Clinical", "level": "Advanced", "keywords": ["Triage", "Wound care"]},
                {"name": "Rotas"},
            ],
            "languages": [{"language": "Cantonese", "fluency": "Native"}, {"language": "Welsh"}],
            "certificates": [
                {
                    "name": "Life Support",
                    "issuer": "Resus Board",
                    "date": "2024-05",
                    "url": "cert.example.org/7",
                }
            ],
            "awards": [
                {
                    "title": "Nurse of the Year",
                    "awarder": "The Trust",
                    "date": "2022",
                    "summary": "Chosen by patients",
                }
            ],
            "publications": [
                {
                    "name": "Quiet Nights",
                    "publisher": "Ward Journal",
                    "releaseDate": "2021",
                    "summary": "On noise",
                }
            ],
            "interests": [{"name": "Outdoors", "keywords": ["Fell running"]}],
            "references": [{"name": "The ward's matron", "reference": "Calm under pressure."}],
            "conferenceTalks": [{"title": "Sleep on the Ward", "at": ["Nursing Congress"]}],
            "otherSections": [
                {"title": "Memberships", "lines": ["College of Nursing", "- Branch secretary"]}
            ],
        }
    )


def career(jobs, bullets, words=14):
    """Every line differs, so that its place on the page can be told."""
    filler = ("kept the regional ledger and its monthly close on time for the auditors " * 9).split()[:words]
    work = [
        {
            "name": f"Employer {job}",
            "position": f"Position {job}",
            "startDate": str(2024 - job),
            "endDate": str(2025 - job),
            "highlights": [" ".join([f"Item {job}x{line}", *filler]) for line in range(bullets)],
        }
        for job in range(jobs)
    ]
    tail = {
        "education": [{"institution": "Wharfe University", "studyType": "BA"}],
        "skills": [{"name": "Audit"}],
    }
    return Resume.model_validate(
        {"basics": {"name": "Ada Quill", "email": "ada@example.org"}, "work": work} | tail
    )


def saying(*bullets, name="Ada Quill"):
    work = [{"name": "Elm", "position": "Clerk", "highlights": bullets}]
    return Resume.model_validate({"basics": {"name": name}, "work": work})
