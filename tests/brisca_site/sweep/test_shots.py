import io, os, pytest
from PIL import Image
from tests.matches.table.test_fit_and_access import *
from tests.brisca_site.sweep.test_small_screens import fuller_pages, with_the_longest_names
from tests.support.fit import set_screen
for n in [n for n in dir() if n.startswith("test_")]: del globals()[n]
def shot(page, screen, most=2600):
    set_screen(page,*screen); page.evaluate("document.getAnimations().forEach(a=>a.finish())")
    im=Image.open(io.BytesIO(page.screenshot(full_page=True))); return im.crop((0,0,im.width,min(im.height,most)))
def sheet(ims,name,per=99):
    rows=[ims[i:i+per] for i in range(0,len(ims),per)]
    o=Image.new("RGB",(max(sum(i.width+8 for i in r) for r in rows),sum(max(i.height for i in r)+8 for r in rows)),"magenta"); y=0
    for r in rows:
        x=0
        for i in r: o.paste(i,(x,y)); x+=i.width+8
        y+=max(i.height for i in r)+8
    o.save(f"/tmp/phones_{name}.png")
def test_tables(page, live_server):
    from tests.support.people import new_guest
    S={"a":(360,640,100),"b":(320,568,100),"c":(320,568,200),"d":(1366,768,100),"e":(640,360,100)}; out={k:[] for k in S}
    skip_waits(page)
    for st in [two_handed,hinted_swap,partner_shown,daily_result,friends,everyone_talking,everyone_talking,friends_result]:
        p,m=st(new_guest()); sign_in_page(page,live_server,p); page.goto("/es"+m.get_absolute_url()); page.locator(SETTLED).wait_for()
        if len(out["a"])==6: page.click("#phrases-opener")
        for k in S: out[k].append(shot(page,S[k]))
    sheet(out["a"]+out["b"],"t100",4); sheet(out["c"][:1]+out["c"][3:],"t200"); sheet([out["d"][i].resize((911,512)) for i in (0,3,4,6)]+out["e"][:1]+out["e"][3:],"wide",2)
def test_pages(page, live_server, world):
    f=fuller_pages(world); with_the_longest_names(world); sign_in_page(page,live_server,world.owner)
    P=["/","/brisca/","/daily/",f[1],f[2],f[3],f[5],f[7],f[8],"/profile/","/brisca/rules/",f"/tables/{world.table.pk}/"]
    a,b=[],[]
    for p in P:
        page.goto("/es"+p); a.append(shot(page,(320,568,100),1150)); b.append(shot(page,(320,568,200),2200))
    sheet(a,"p100",6); sheet(b[:6],"p200a"); sheet(b[6:],"p200b")
