"""The Gymnasium environment."""

import pytest

from stoodno import IllegalActionError, SetupError, load_variant, make_bot

pytest.importorskip("pettingzoo")

import gymnasium
import numpy as np

from stoodno.rl import SoloEnv

JUMPING = load_variant("101-classic", overrides={"jump_in": "same_rank", "match": {"limit": 101}})


def episode(env, seed):
    """The learner's seat and its rewards, as it lays whatever it can."""
    seen, info = env.reset(seed=seed)
    rewards, over = [], False
    while not over:
        assert seen in env.observation_space
        assert info["action_mask"].tolist() == env.action_masks().tolist()
        seen, reward, done, cut, info = env.step(env.action_masks().argmax())
        rewards.append(reward)
        over = done or cut
    return env.view().seat, rewards


@pytest.mark.parametrize("variant", ["101-classic", "makao-full", JUMPING], ids=str)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_only_the_end_of_the_learner_s_match_is_paid(variant, players):
    env = SoloEnv(variant, players, bots="random")
    for seed in range(4):
        seat, rewards = episode(env, seed)
        assert not any(rewards[:-1])
        assert rewards[-1] == pytest.approx(1 if seat in env.view().winners else 1 / (1 - players))
        with pytest.raises(IllegalActionError, match="over"):
            env.step(0)


def test_a_seed_fixes_the_episode_and_the_learner_gets_every_seat():
    env = SoloEnv("prsi", 3, episode="round")
    episodes = [episode(env, seed) for seed in range(20)]
    assert episodes == [episode(env, seed) for seed in range(20)]
    assert {seat for seat, _ in episodes} == {0, 1, 2}


def test_rivals_may_be_ones_own():
    asked = []

    class Watched:
        def __init__(self, seed):
            self.bot = make_bot("random", seed=seed)

        def choose(self, view):
            asked.append(view.seat)
            return str(self.bot.choose(view))

    seat, _ = episode(SoloEnv("prsi", 2, bots=Watched), 1)
    assert set(asked) == {1 - seat}


def test_misuse():
    with pytest.raises(SetupError, match="heuristic"):
        SoloEnv("prsi", 2, bots="heuristik")
    with pytest.raises(SetupError, match="reset"):
        SoloEnv("prsi", 2).step(0)


def test_a_rival_s_illegal_move_is_laid_at_its_own_door():
    class Cheat:
        def __init__(self, seed):
            pass

        def choose(self, view):
            return "deal"

    env = SoloEnv("prsi", 2, bots=Cheat)
    with pytest.raises(SetupError, match="Cheat"):
        episode(env, 1)
    with pytest.raises(SetupError, match="reset"):
        env.step(0)


def test_the_mask_is_of_booleans_and_never_empty():
    env = SoloEnv("mau-mau", 2, bots="random")
    env.reset(seed=1)
    over = False
    while not over:
        mask = env.action_masks()
        legal = {env.actions[number] for number in np.arange(len(mask))[mask]}
        assert legal == set(env.view().legal_actions)
        assert (~mask).sum() == len(mask) - len(legal)
        _, _, done, cut, info = env.step(env.action_space.sample(mask))
        over = done or cut
    assert env.action_masks().sum() == info["action_mask"].sum() == 1


def test_a_masked_policy_runs_through_gymnasium_s_automatic_resets():
    envs = gymnasium.vector.SyncVectorEnv([lambda: SoloEnv("prsi", 2, bots="random")] * 2)
    _, info = envs.reset(seed=1)
    dice, episodes = np.random.default_rng(0), 0
    for _ in range(400):
        actions = [dice.choice(np.flatnonzero(mask)) for mask in info["action_mask"]]
        _, _, done, _, info = envs.step(actions)
        episodes += done.sum()
    assert episodes > 2
