#include "ui/war/panel/side_panel.h"

#include <QBoxLayout>
#include <QEvent>
#include <QScrollBar>

namespace gridfire::ui {
namespace {

constexpr int kInspectionLines = 3;
constexpr int kRoomyPanelLetters = 58;

} // namespace

SidePanel::SidePanel(war::Extras extras, const QString& caption, Preferences& preferences, QWidget* parent)
    : QScrollArea(parent), caption_(caption), column_(new QVBoxLayout), overview_(new WarOverview),
      phases_(new PhaseBar), shop_(new Shop(extras)), tips_(new TipCard(preferences)), logCard_(new Card),
      log_(new MoveLog(logCard_)), inspection_(makeLabel(caption)), orders_(new OrderBar)
{
    auto* inCard = new QVBoxLayout(logCard_);
    inCard->setContentsMargins(5, 4, 4, 4);
    inCard->addWidget(log_);
    // The log gives way to a tip in a small window.
    logCard_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    inCard->setSizeConstraint(QLayout::SetNoConstraint);

    inspection_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    inspection_->setIndent(4);
    inspection_->setFixedHeight(kInspectionLines * fontMetrics().lineSpacing() + 2);
    inspection_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    inspection_->setFocusPolicy(Qt::NoFocus);

    auto* content = new QWidget;
    content->setLayout(column_);
    column_->setContentsMargins({});
    column_->setSpacing(5);
    for (QWidget* part :
         std::initializer_list<QWidget*>{overview_, phases_, shop_, tips_, logCard_, inspection_, orders_})
        column_->addWidget(part, part == logCard_ ? 1 : 0);

    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    content->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
}

void SidePanel::setInspection(const QString& text)
{
    inspection_->setText(text.isEmpty() ? caption_ : text);
    inspection_->setForegroundRole(text.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
}

void SidePanel::showSummary(WarSummary* summary)
{
    for (QWidget* part : std::initializer_list<QWidget*>{phases_, shop_, orders_})
        part->hide();
    column_->insertWidget(1, summary, 2);
    summary->show();
}

QSize SidePanel::minimumSizeHint() const
{
    const int bar = verticalScrollBar()->isVisible() ? verticalScrollBar()->width() : 0;
    return {column_->minimumSize().width() + bar, QScrollArea::minimumSizeHint().height()};
}

QSize SidePanel::sizeHint() const
{
    return minimumSizeHint().expandedTo({room_, 0});
}

int SidePanel::roomyWidth() const
{
    return std::max(minimumSizeHint().width(), kRoomyPanelLetters * fontMetrics().averageCharWidth());
}

void SidePanel::setRoom(int width)
{
    room_ = width;
    updateGeometry();
}

bool SidePanel::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == widget() && (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize))
        updateGeometry();
    return QScrollArea::eventFilter(watched, event);
}

} // namespace gridfire::ui
