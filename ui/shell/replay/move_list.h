#pragma once

#include "ui/kit/widgets/move_log.h"
#include "ui/shell/replay/transport.h"

namespace gridfire::ui::replay {

/// A log of moves past and to come, with the present one lit. Choosing a line goes there.
class MoveList : public kit::MoveLog {
    Q_OBJECT

public:
    struct Line {
        QString text;
        Side side = Side::Neither;
        int position = 0; ///< The number of moves made once this has happened.

        friend bool operator==(const Line&, const Line&) = default;
    };

    explicit MoveList(Transport& transport);

    /// In order of position.
    void setLines(std::vector<Line> lines);
    void light(int position);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Line> lines_;
    int lit_ = 0;
};

} // namespace gridfire::ui::replay
