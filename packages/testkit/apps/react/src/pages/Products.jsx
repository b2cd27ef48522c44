import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import { useState } from 'react';
import { ProductCard } from '../components/ProductCard.jsx';
import { products } from '../data.js';

function Products() {
  const [tab, setTab] = useState(1);
  return (
    <>
      <h1 className="page-title">Products</h1>
      <Tabs value={tab} onChange={(_, chosen) => setTab(chosen)} sx={{ mb: 3 }}>
        <Tab label="All" />
        <Tab label="Popular" />
        <Tab label="On sale" />
      </Tabs>
      <div className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
        {products.map((product) => (
          <ProductCard key={product.id} product={product} />
        ))}
      </div>
    </>
  );
}

export { Products as Component };
