"""Takes what each set adds to the next smaller one."""

import json


def solution(s):
    sets = json.loads(s.replace("{", "[").replace("}", "]"))
    answer = []
    for members in sorted(sets, key=len):
        answer += [x for x in members if x not in answer]
    return answer
