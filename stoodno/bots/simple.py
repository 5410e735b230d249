import random


class RandomBot:
    def __init__(self, seed):
        self.r = random.Random(seed)

    def choose(self, view):
        legal = view.legal_actions
        for kinds in (("catch", "call"), ("play",)):
            some = [a for a in legal if a.kind in kinds]
            if some:
                return self.r.choice(some)
        return self.r.choice(legal)
