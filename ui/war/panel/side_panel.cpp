#include "ui/war/panel/side_panel.h"

#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/page.h"
#include "ui/kit/widgets/widgets.h"

#include <QCoreApplication>
#include <QLabel>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>

namespace gridfire::ui::war_view {

/// Build, Move and Attack as three arrows, with the open one filled.
class PhaseBar : public QLabel {
    Q_DECLARE_TR_FUNCTIONS(PhaseBar)

public:
    PhaseBar()
    {
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        setToolTip(tr("The phases run one way: moving ends Build, and attacking ends Move."));
    }

    void setPhase(std::optional<war::Phase> phase)
    {
        phase_ = phase;
        setText(phase ? tr("Phase: %1").arg(phaseName(*phase)) : QString());
    }

    QSize sizeHint() const override
    {
        const QFontMetrics bold(kit::scaledFont(font(), 1, QFont::Bold));
        int widest = 0;
        for (const war::Phase phase : kPhases)
            widest = std::max(widest, bold.horizontalAdvance(phaseName(phase)));
        return {3 * (widest + 2 * kArrowTip), bold.height() + 8};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const kit::Theme& theme = kit::currentTheme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const qreal pitch = (width() - kArrowTip + 2) / 3.0;
        QRectF place(0.5, 0.5, pitch - 3, height() - 1);
        for (const war::Phase phase : kPhases) {
            const bool open = phase == phase_;
            const QPointF tip(place.right() + kArrowTip, place.center().y());
            const QPointF notch(place.left() + (phase == war::Phase::Build ? 0 : kArrowTip), tip.y());
            painter.setPen(open ? theme.accent : theme.border);
            painter.setBrush(open ? theme.accent : phase_ && phase > phase_ ? theme.panel : theme.window);
            painter.drawPolygon(QPolygonF{place.topLeft(), place.topRight(), tip, place.bottomRight(),
                                          place.bottomLeft(), notch});
            painter.setFont(kit::scaledFont(font(), 1, open ? QFont::Bold : QFont::Normal));
            painter.setPen(open ? theme.onAccent : theme.mutedText);
            painter.drawText(place.adjusted(kArrowTip, 0, 0, 0), Qt::AlignCenter, phaseName(phase));
            place.translate(pitch, 0);
        }
    }

private:
    static constexpr std::array kPhases{war::Phase::Build, war::Phase::Move, war::Phase::Attack};
    static constexpr int kArrowTip = 8;

    std::optional<war::Phase> phase_;
};

/// The map's villages in a row: the player's, the free ones, and the enemy's. Hidden on a map with none.
class VillageBar : public QLabel {
    Q_DECLARE_TR_FUNCTIONS(VillageBar)

public:
    VillageBar()
    {
        setObjectName("villages");
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    void present(const war::Observation& view)
    {
        own_ = view.villages[view.seat].size();
        enemy_ = view.villages[opponentOf(view.seat)].size();
        all_ = view.layout().villages.size();
        setText(tr("Villages: you hold %1, the enemy %2, of %3.")
                    .arg(QString::number(own_), QString::number(enemy_), QString::number(all_)));
        setToolTip(text());
        setVisible(all_ > 0);
    }

    QSize sizeHint() const override { return {0, fontMetrics().height() + 8}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const kit::Theme& theme = kit::currentTheme();
        QPainter painter(this);
        painter.setFont(kit::scaledFont(font(), 1, QFont::Bold));
        const QRect figures = rect().adjusted(10, 0, -10, 0);
        painter.setPen(theme.accent);
        painter.drawText(figures, Qt::AlignLeft | Qt::AlignVCenter, QString::number(own_));
        painter.setPen(theme.danger);
        painter.drawText(figures, Qt::AlignRight | Qt::AlignVCenter, QString::number(enemy_));

        // Each side's villages gather at its end, like a tug of war.
        const qreal room = figures.width() - 2 * painter.fontMetrics().horizontalAdvance("00");
        const qreal side = std::min<qreal>(height(), room / std::max(1, all_));
        const qreal slack = room - all_ * side;
        for (int index = 0; index < all_; ++index) {
            const std::optional<Army> holder = index < own_             ? std::optional(Army::Own)
                                               : index >= all_ - enemy_ ? std::optional(Army::Enemy)
                                                                        : std::nullopt;
            const qreal shift = !holder ? slack / 2 : holder == Army::Enemy ? slack : 0;
            art_.draw(painter, villageArt(holder),
                      {(width() - room) / 2 + index * side + shift, (height() - side) / 2, side, side});
        }
    }

private:
    kit::Art art_;
    int own_ = 0;
    int enemy_ = 0;
    int all_ = 0;
};

SidePanel::SidePanel(const control::WarSeatView& seat, WarPresenter& presenter)
    : overview_(new WarOverview(seat.seat(), presenter.people())), phases_(new PhaseBar),
      villages_(new VillageBar), shop_(new Shop(seat.observation())), offer_(new OfferCard),
      tips_(new TipCard), logCard_(new kit::Card), log_(new kit::MoveLog),
      footnote_(new Footnote(opponents::profileOf(seat.opponent(), opponentOf(seat.seat())))),
      orders_(new OrderBar(seat, presenter)),
      column_(kit::makeColumn(
          {overview_, phases_, villages_, shop_, offer_, tips_, footnote_, {logCard_, 1}, kit::Stretch{}},
          {5, QMargins()})),
      scroll_(kit::makeScrollArea(kit::makePane(column_)))
{
    logCard_->setLayout(kit::makeColumn({log_}, {.margins = QMargins(5, 4, 4, 4)}));
    // The log gives way to a tip in a small window.
    logCard_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    logCard_->layout()->setSizeConstraint(QLayout::SetNoConstraint);
    shop_->setHidden(seat.observation().layout().baseless[seat.seat()]);
    phases_->setVisible(seat.observation().rules.phases);
    scroll_->widget()->installEventFilter(this);
    connect(tips_, &TipCard::dismissed, &presenter, &WarPresenter::dismissTip);
    connect(offer_, &OfferCard::accepted, &presenter, &WarPresenter::acceptSurrender);
    connect(offer_, &OfferCard::declined, this, &SidePanel::surrenderDeclined);

    const bool withFriend = isRemote(seat.opponent());
    if (const storage::ScenarioNotes* notes = seat.scenarioNotes()) {
        goals_ = new GoalCard(*notes, !withFriend);
        connect(goals_, &GoalCard::restartRequested, this, &SidePanel::restartRequested);
    }
    QBoxLayout* rows = kit::makeColumn({goals_, {scroll_, 4}}, {3, QMargins()});
    setLayout(rows);
    if (withFriend) {
        // The conversation leaves little room, and a forecast must not scroll out of sight.
        rows->addWidget(footnote_);
        rows->addWidget(new kit::ConversationRoom, 1);
    }
    rows->addWidget(orders_);
}

void SidePanel::present(const WarPresenter& presenter, bool logShown)
{
    const war::Observation view = presenter.panel();
    overview_->present(view);
    phases_->setPhase(openPhase(view));
    villages_->present(view);
    if (goals_ != nullptr)
        goals_->present(view);
    shop_->present(view, presenter.marks().picked);
    orders_->present(presenter.controls(), logShown);
    logCard_->setVisible(logShown);
    offer_->setVisible(presenter.surrenderOffered());
    tips_->present(presenter.tip());

    // The log only grows or shrinks, at its end.
    const std::vector<WarLogLine>& lines = presenter.log();
    while (log_->count() > std::ssize(lines))
        delete log_->takeItem(log_->count() - 1);
    for (auto line = lines.begin() + log_->count(); line != lines.end(); ++line)
        log_->append(line->text, line->doer);
}

void SidePanel::showSummary(QWidget* summary)
{
    constexpr int kTallestSummaryLines = 30;
    for (QWidget* part : std::initializer_list<QWidget*>{phases_, shop_, orders_})
        part->hide();
    summary->setMaximumHeight(kTallestSummaryLines * fontMetrics().lineSpacing());
    column_->insertWidget(1, summary, 2);
    summary->show();
}

void SidePanel::setRoom(int width)
{
    constexpr int kRoomyLetters = 56;
    room_ = std::min(width,
                     std::max(minimumSizeHint().width(), kRoomyLetters * fontMetrics().averageCharWidth()));
    updateGeometry();
}

// A scroll area does not pass on how wide its content has to be.
bool SidePanel::eventFilter(QObject* /*content*/, QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) {
        const QScrollBar* bar = scroll_->verticalScrollBar();
        scroll_->setMinimumWidth(column_->minimumSize().width() +
                                 (bar->maximum() > 0 ? bar->sizeHint().width() : 0));
    }
    return false;
}

} // namespace gridfire::ui::war_view
