#include "ui/battleship/waters/barrage.h"

#include <algorithm>

namespace gridfire::ui::battleship_view {

Barrage::Barrage()
{
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, [this] {
        land();
        launch();
    });
}

void Barrage::add(int shells, std::chrono::milliseconds flight)
{
    // A big volley flies faster, so that it is not a long wait.
    constexpr int kUnhurried = 4;
    constexpr int kMostHurried = 12;
    airborne_ += shells;
    flight_ = flight * kUnhurried / std::clamp(airborne_, kUnhurried, kMostHurried);
    if (flight_.count() == 0)
        landAll();
    else
        launch();
}

void Barrage::landAll()
{
    timer_.stop();
    while (airborne_ > 0)
        land();
}

void Barrage::clear()
{
    timer_.stop();
    airborne_ = 0;
}

void Barrage::takeTurnsWith(Barrage& other)
{
    other_ = &other;
    other.other_ = this;
    connect(&other, &Barrage::ended, this, &Barrage::launch);
    connect(this, &Barrage::ended, &other, &Barrage::launch);
}

void Barrage::launch()
{
    if (airborne_ == 0 || timer_.isActive() || (other_ && other_->timer_.isActive()))
        return;
    timer_.start(flight_);
    emit launched(flight_);
}

void Barrage::land()
{
    const bool last = --airborne_ == 0;
    emit landed();
    if (last)
        emit ended();
}

} // namespace gridfire::ui::battleship_view
