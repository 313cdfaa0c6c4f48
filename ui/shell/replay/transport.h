#pragma once

#include "ui/kit/settings/preferences.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace gridfire::ui::replay {

class Scrubber;
class TransportButton;

/// The buttons and the slider that move through a game. A position is a number of moves made. The transport
/// rests only on its *stops*, so that moves which the viewer never saw take no step and are not counted.
class Transport : public QWidget {
    Q_OBJECT

public:
    explicit Transport(const kit::Preferences& preferences);

    /// Ascending, and never empty. Keeps the position, or the nearest one before it. Emits nothing.
    void setStops(std::vector<int> stops);
    /// Flags these positions on the slider.
    void setFlags(const std::vector<int>& positions);

    int position() const { return stops_[stop_]; }
    /// Pauses, and goes to the last stop that is not past `position`.
    void seek(int position);

    /// Acts on the arrows, Home, End, Page Up, Page Down and Space, and says whether it was one of those.
    bool handleKey(int key);

signals:
    /// `stepped` is true for a single step forward, which is worth animating.
    void moved(bool stepped);

private:
    int stopAt(int position) const;
    void setPlaying(bool playing);
    void showCount();

    const kit::Preferences& preferences_;
    std::vector<int> stops_{0};
    int stop_ = 0;
    Scrubber* slider_;
    TransportButton* play_ = nullptr;
    QLabel* count_;
    QTimer beat_;
};

} // namespace gridfire::ui::replay
