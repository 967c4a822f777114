from matches.panels import Panel

REPORT = Panel("moderation/parts/report_seat.html")
