#include "war/ai/doctrine.h"

namespace gridfire::war {

Doctrine doctrineOf(Player player)
{
    constexpr int kNever = 10'000;
    constexpr int kSensible = 300;
    constexpr int kFullArmy = 16;
    constexpr int kHorde = 30;
    switch (player) {
    case Player::Recruit:
        return {{.soldier = 6, .tank = 1, .artillery = 1},
                Stance::Wander,
                Aim::AtRandom,
                kFullArmy,
                kNever,
                Buying::ByLot};
    case Player::Tanks: return {{.tank = 1}, Stance::Advance, Aim::Focused, kFullArmy, kSensible};
    case Player::Soldiers: return {{.soldier = 1}, Stance::Advance, Aim::Focused, kHorde, kSensible};
    case Player::Artillery: return {{.artillery = 1}, Stance::Advance, Aim::Focused, kFullArmy, kSensible};
    case Player::Turtle:
        return {{.soldier = 1, .artillery = 1}, Stance::Hold, Aim::Focused, kFullArmy, kSensible};
    case Player::Rush: return {{.soldier = 1, .tank = 2}, Stance::Rush, Aim::BaseFirst, kFullArmy, kSensible};
    case Player::Officer:
    case Player::General: break;
    }
    return {{.soldier = 2, .tank = 3, .artillery = 1}, Stance::Advance, Aim::Costliest, kFullArmy, kNever};
}

} // namespace gridfire::war
