#pragma once

#include "storage/statistics/summary.h"

#include <QIcon>

class QTreeView;

// What the tables of the history and the statistics share.
namespace gridfire::ui::history {

/// Flat, with roomy striped rows, for use on a card.
void giveTableLook(QTreeView& table);

QIcon insigniaOf(const storage::Opponent& opponent);

/// A tooltip that shows `text` as it is, even a name that looks like markup.
QString plainToolTip(const QString& text);

} // namespace gridfire::ui::history
