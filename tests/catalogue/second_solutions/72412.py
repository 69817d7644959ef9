"""Tests every applicant against every query."""


def fits(applicant, question):
    *traits, score = applicant.split()
    *wanted, least = question.replace(" and ", " ").split()
    return int(score) >= int(least) and all(want in ("-", trait) for want, trait in zip(wanted, traits))


def solution(info, query):
    return [sum(fits(applicant, question) for applicant in info) for question in query]


def rejected_steps(info, query):
    """Testing every applicant against every query."""
    return len(info) * len(query)
