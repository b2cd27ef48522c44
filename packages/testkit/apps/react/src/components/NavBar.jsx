import { NavLink } from 'react-router';

const links = [
  ['/', 'Home'],
  ['/products', 'Products'],
  ['/orders', 'Orders'],
  ['/settings', 'Settings'],
];

export function NavBar() {
  return (
    <header className="flex flex-wrap items-center gap-4 bg-white px-4 py-3 shadow dark:bg-slate-800">
      <img src="/logo.svg" alt="" width="28" height="28" />
      <span className="text-lg font-bold">Outfitter</span>
      <nav className="flex gap-3 text-sm sm:ml-auto">
        {links.map(([to, label]) => (
          <NavLink
            key={to}
            to={to}
            className={({ isActive }) => (isActive ? 'text-brand underline dark:text-sky-300' : '')}
          >
            {label}
          </NavLink>
        ))}
      </nav>
    </header>
  );
}
