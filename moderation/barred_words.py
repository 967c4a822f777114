"""The words that no new name may hold, in English, Spanish and Italian. Staff can add more.

A word that is also somebody's name, such as Concha, Dick or Verga, is left to reports.
"""

# No innocent name has these letters in a row.
ANYWHERE = """
    fuck asshole arsehole bullshit shithead cocksucker dickhead faggot nigger blowjob heilhitler
    gilipollas hijodeputa hijadeputa hijoputa hijueputa putamadre soplapollas chupapollas
    mecagoen malparido conchatumadre chingatumadre
    fanculo stronzo stronza coglione coglioni porcodio diocane dioporco porcamadonna dicazzo
    dimerda bocchinar pompinar succhiacazz ricchione rottinculo figliodiputtana
"""
# These are parts of Scunthorpe, Disputa, Cazzola, Cipolla or Nazir.
WHOLE = """
    cunt shit bitch whore slut twat wanker nigga retard rapist pedo paedo nazi hitler porn penis
    puta putas puto coño polla pollas mierda joder cabron zorra pendejo pendeja follar sudaca culo
    maricon
    cazzo cazzi cazzone merda minchia troia puttana figa frocio mignotta zoccola sborra bastardo
    terrone
"""
# As a part of a person's name, these claim to speak for the site.
STAFF = """
    admin administrator moderator staff
    administrador administradora moderador moderadora
    amministratore amministratrice moderatore moderatrice
"""
