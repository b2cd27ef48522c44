import { NavBar } from '../components/NavBar';
import './globals.scss';

export const metadata = { title: 'Field Notes', icons: '/logo.svg' };

export default function RootLayout({ children }) {
  return (
    <html lang="en">
      <body>
        <NavBar />
        <main>{children}</main>
        <footer>Written outdoors, published weekly.</footer>
      </body>
    </html>
  );
}
