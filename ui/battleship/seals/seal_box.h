#pragma once

#include "battleship/record/body.h"

#include <QWidget>

class QLabel;

namespace gridfire::ui::battleship_view {

enum class Sealed { Fleet, Briefing };

/// One seal: the question that it answers, and the answer. The digest and just what was checked lie under
/// "Details".
class SealBox : public QWidget {
    Q_OBJECT

public:
    SealBox(Sealed what, const QString& digest);

    /// `shown` is what the seal was compared with, if a window had shown its digest.
    void open(const storage::Seal& seal, const std::optional<storage::ShownDigests>& shown);

private:
    void showFinding(storage::SealFinding finding, bool resumed);

    Sealed what_;
    QLabel* answer_;
    QLabel* claim_;
    QWidget* digest_;
};

} // namespace gridfire::ui::battleship_view
