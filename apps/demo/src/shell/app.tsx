import type { FunctionComponent, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Announcer } from "../ui/announce.tsx";
import { Notice } from "../ui/notice.tsx";
import { lastHashes, PAGE_NAMES, routeOf, type PageName, type Route } from "./links.ts";

interface PageEntry {
  readonly tab: string;
  readonly title: string;
  readonly lede: string;
  readonly icon: string;
  readonly load: () => Promise<{ Page: FunctionComponent<Route> }>;
}

const PAGES: Record<PageName, PageEntry> = {
  bowling: {
    tab: "Bowling",
    title: "Scoreboard",
    lede: "Tap the pins or type the marks. Turns pass by themselves.",
    icon: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM10 8h.01M14.5 8.5h.01M12 12.5h.01",
    load: () => import("../bowling/page.tsx"),
  },
  dice: {
    tab: "Dice",
    title: "Dice and odds",
    lede: "Roll any notation, and see its exact odds as you type.",
    icon: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3ZM8.5 8.5h.01M12 12h.01M15.5 15.5h.01",
    load: () => import("../dice/page.tsx"),
  },
  character: {
    tab: "Character",
    title: "Character sheet",
    lede: "Roll a hero or build one, and take the sheet to the table.",
    icon: "M12 3 5 6v6c0 4 3 7.5 7 9 4-1.5 7-5 7-9V6ZM12 8v7M9 11h6",
    load: () => import("../character/page.tsx"),
  },
  duel: {
    tab: "Duel",
    title: "The duel",
    lede: "A spell, a dodge, and fifty health each. Who is left standing?",
    icon: "M4 4l13 13M20 4 7 17M14 19l5-5M5 14l5 5M17 17l3 3M7 17l-3 3",
    load: () => import("../duel/page.tsx"),
  },
};

export function App(): VNode {
  // Each visit mounts its page anew, so that a page reads its link just once.
  const [{ route, visit }, setPlace] = useState({ route: routeOf(location.hash), visit: 0 });
  const heading = useRef<HTMLHeadingElement>(null);
  const { title, lede } = PAGES[route.page];

  useEffect(() => {
    document.title = `${title} · Kata`;
    if (visit > 0) heading.current?.focus();
  }, [title, visit]);

  useEffect(() => {
    const follow = (): void =>
      setPlace((place) => ({ route: routeOf(location.hash), visit: place.visit + 1 }));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  return (
    <>
      <header class="masthead">
        <span class="brand">
          <img src="./icon.svg" alt="" width="30" height="30" />
          <span>Kata</span>
        </span>
        <nav aria-label="Tools">
          {PAGE_NAMES.map((name) => (
            <Tab key={name} name={name} isCurrent={name === route.page} />
          ))}
        </nav>
      </header>
      <main>
        <div class="title">
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          <p>{lede}</p>
        </div>
        <LazyPage key={visit} {...route} />
      </main>
      <footer>Everything runs in your browser, on the open-source Kata libraries.</footer>
      <Announcer />
    </>
  );
}

function Tab({ name, isCurrent }: { name: PageName; isCurrent: boolean }): VNode {
  function resume(event: MouseEvent): void {
    const hash = lastHashes.get(name);
    if (hash === undefined || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    location.hash = hash;
  }
  return (
    <a href={`#/${name}`} aria-current={isCurrent ? "page" : undefined} onClick={resume}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={PAGES[name].icon} />
      </svg>
      {PAGES[name].tab}
    </a>
  );
}

function LazyPage(route: Route): VNode | null {
  const [content, setContent] = useState<VNode | null>(null);
  useEffect(() => {
    PAGES[route.page].load().then(
      ({ Page }) => setContent(<Page {...route} />),
      () => setContent(<Notice text="This page did not load. Check the connection, and reload." />),
    );
  }, []);
  return content;
}
