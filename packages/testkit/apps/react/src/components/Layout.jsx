import { Outlet } from 'react-router';
import { NavBar } from './NavBar.jsx';

export function Layout() {
  return (
    <div className="min-h-screen bg-slate-50 text-slate-900 dark:bg-slate-900 dark:text-slate-100">
      <NavBar />
      <main className="mx-auto max-w-5xl px-4 py-8">
        <Outlet />
      </main>
      <footer className="footer-note">Free returns within 30 days.</footer>
    </div>
  );
}
