"""Searches the reports for every pair of users."""


def solution(id_list, report, k):
    banned = [user for user in id_list if sum(f"{reporter} {user}" in report for reporter in id_list) >= k]
    return [sum(f"{reporter} {user}" in report for user in banned) for reporter in id_list]
