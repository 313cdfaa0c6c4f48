#pragma once

#include <QObject>
#include <QPointer>
#include <QTimer>

#include <chrono>

namespace gridfire::ui::battleship_view {

/// Times the shells on their way to one board: one flies at a time, and the next leaves as it lands.
class Barrage : public QObject {
    Q_OBJECT

public:
    Barrage();

    /// How many have yet to land.
    int airborne() const { return airborne_; }

    /// With no time of flight they land before this returns.
    void add(int shells, std::chrono::milliseconds flight);
    void landAll();
    /// Forgets them, with no signal.
    void clear();
    /// From now on, an answering volley waits for the last shell of the one before it.
    void takeTurnsWith(Barrage& other);

signals:
    void launched(std::chrono::milliseconds flight);
    void landed();
    void ended();

private:
    void launch();
    void land();

    int airborne_ = 0;
    std::chrono::milliseconds flight_{};
    QTimer timer_;
    QPointer<const Barrage> other_;
};

} // namespace gridfire::ui::battleship_view
